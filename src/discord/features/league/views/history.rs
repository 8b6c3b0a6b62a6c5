//! A private page of a person's past games, each with its Review and Replay.

use crate::discord::features::league::button::LeagueButton;
use crate::discord::features::play::GameButton;
use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, button, facts, in_new_message, mention, pager, relative, small,
};
use crate::model::{Game, UserId};
use crate::rules::{Outcome, Variant};
use crate::services::league::Paging;
use crate::words::say;

pub fn view(
    player: UserId,
    is_own: bool,
    games: &[Game],
    paging: Paging,
    render: RenderContext,
) -> View {
    let numbered = || (1u8..).zip(games);
    let key = if games.is_empty() { "history-empty" } else { "history-title" };
    let page = u32::from(paging.page) + 1;
    let mut lines = vec![say!(render, key, player = mention(player), page)];
    lines.extend(numbered().filter_map(|(number, game)| line(number, game, player, render)));
    let reviews = numbered().map(|(number, game)| {
        button(GameButton::Review.id(game.id), say!(render, "button-review-number", number))
            .disabled(!game.variant().pieces_fall())
    });
    let replays = numbered().map(|(number, game)| {
        button(GameButton::Replay.id(game.id), say!(render, "button-replay-number", number))
    });
    let mut pages = pager(paging, |page| LeagueButton::History { player, page }, None, render);
    let download = button(in_new_message(LeagueButton::Download), say!(render, "button-download"));
    pages.extend((is_own && !games.is_empty()).then_some(download));
    // Replay posts in public, so it is kept out of the last row, where a second tap would land.
    View::private(lines.join("\n")).with_row(replays).with_row(reviews).with_row(pages)
}

fn line(number: u8, game: &Game, player: UserId, render: RenderContext) -> Option<String> {
    let side = game.side_of(player)?;
    let result = match game.phase.result() {
        Some(Outcome::Win(winner)) if winner == side => "won",
        Some(Outcome::Win(_)) => "lost",
        Some(Outcome::Draw) => "drew",
        None => "void",
    };
    let variant = game.variant();
    let piece = render.piece(variant, side);
    let opponent = facts::name(game, side.other(), render);
    let mut parts = vec![say!(render, "history-line", number, piece, result, opponent)];
    parts.extend((variant != Variant::Classic).then(|| facts::variant_title(variant, render)));
    parts.extend(match game.terms.rating_changes {
        Some(changes) => Some(facts::rating_change(changes[side], render)),
        None => game.seats.computer().is_none().then(|| say!(render, "stakes-casual")),
    });
    parts.extend(game.phase.ended_at().map(relative));
    let reference = small(&facts::reference(&game.position, Some(game), render));
    Some(format!("{}\n{reference}", parts.join(" · ")))
}
