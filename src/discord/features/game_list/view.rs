//! A private page of live games, one to a line.

use crate::discord::http::View;
use crate::discord::render::{RenderContext, dotted, facts, link, pager, relative};
use crate::model::{Game, UserId};
use crate::rules::Variant;
use crate::services::league::Paging;
use crate::words::say;

/// So many links fit in a message, and so many lines on a phone.
const GAMES_PER_PAGE: usize = 6;

/// What a game waits for, in the order of the list. Its words are the message `games-NAME`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum Status {
    YourTurn,
    NextGame,
    Invited,
    TheirTurn,
    Challenging,
    Open,
}

/// Gives the last page if there are not as many as `page`.
pub fn list(mut games: Vec<Game>, user: UserId, page: u16, render: RenderContext) -> View {
    games.sort_by_key(|game| (status(game, user), game.clock.due));
    let mut pages = (0..=page).zip(games.chunks(GAMES_PER_PAGE));
    let Some((page, shown)) = pages.next_back() else {
        return View::private(say!(render, "games-none"));
    };
    let paging = Paging { page, has_more: games.len() > (usize::from(page) + 1) * GAMES_PER_PAGE };
    let mut lines = vec![say!(render, "games-title")];
    lines.extend(shown.iter().filter_map(|game| line(game, user, render)));
    let id = |page| format!("games:{page}");
    View::private(lines.join("\n")).with_row(pager(paging, id, None, render))
}

fn status(game: &Game, user: UserId) -> Status {
    match game.is_challenge() {
        true if game.participant(user).is_invited() => Status::Invited,
        true if game.is_open() => Status::Open,
        true => Status::Challenging,
        false if !game.is_live() => Status::NextGame,
        false if game.participant(user).has_turn() => Status::YourTurn,
        false => Status::TheirTurn,
    }
}

/// A tournament's game has no deadline until its board is posted.
fn line(game: &Game, user: UserId, render: RenderContext) -> Option<String> {
    let opponent = facts::name(game, game.side_of(user)?.other(), render);
    let key = format!("games-{}", status(game, user));
    Some(dotted([
        Some(say!(render, &key, opponent, link = link(game))),
        (game.variant() != Variant::Classic).then(|| facts::variant_title(game.variant(), render)),
        (!game.awaits_board()).then(|| format!("⏱️ {}", relative(game.clock.due))),
    ]))
}
