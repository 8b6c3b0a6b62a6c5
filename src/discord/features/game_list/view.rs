//! A private page of live games, one to a line.

use crate::discord::http::View;
use crate::discord::render::{RenderContext, channel_link, dotted, facts, link, pager, relative};
use crate::model::{Game, UserId};
use crate::rules::{Side, Variant};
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

pub struct GameList {
    pub user: UserId,
    pub own: Vec<Game>,
    /// Their games in other servers, which are not listed.
    pub elsewhere: Vec<Game>,
    /// Other people's games.
    pub others: Vec<Game>,
}

impl GameList {
    /// Gives the last page if there are not as many as `page`.
    pub fn view(mut self, page: u16, render: RenderContext) -> View {
        self.own.sort_by_key(|game| (status(game, self.user), game.clock.due));
        let own = self.own.iter().filter_map(|game| line(game, self.user, render));
        let all: Vec<_> = own.chain(self.others.iter().map(|it| others_line(it, render))).collect();
        let (page, shown) =
            (0..=page).zip(all.chunks(GAMES_PER_PAGE)).next_back().unwrap_or_default();
        let paging =
            Paging { page, has_more: all.len() > (usize::from(page) + 1) * GAMES_PER_PAGE };
        let mut lines =
            vec![say!(render, if all.is_empty() { "games-none" } else { "games-title" })];
        lines.extend_from_slice(shown);
        lines.extend(self.clock_elsewhere(render));
        let id = |page| format!("games:{page}");
        View::private(lines.join("\n")).with_row(pager(paging, id, None, render))
    }

    /// Games against the computer have no clock.
    fn clock_elsewhere(&self, render: RenderContext) -> Option<String> {
        let is_running = |game: &&Game| {
            status(game, self.user) == Status::YourTurn
                && game.seats.computer().is_none()
                && !game.awaits_board()
        };
        let game = self.elsewhere.iter().filter(is_running).min_by_key(|game| game.clock.due)?;
        Some(say!(render, "games-elsewhere", link = link(game), due = relative(game.clock.due)))
    }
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
        game.phase.offers().open.map(|offer| say!(render, &format!("games-offer-{}", offer.kind))),
        game.place.guild.map(|_| channel_link(game.place.channel)),
        (game.variant() != Variant::Classic).then(|| facts::variant_title(game.variant(), render)),
        (!game.awaits_board()).then(|| format!("⏱️ {}", relative(game.clock.due))),
    ]))
}

fn others_line(game: &Game, render: RenderContext) -> String {
    let [red, yellow] = Side::BOTH.map(|side| facts::name(game, side, render));
    let key = if game.has_team() { "games-vote" } else { "games-watch" };
    let start = say!(render, key, link = link(game));
    dotted(
        [start, say!(render, "heading", red, yellow), channel_link(game.place.channel)].map(Some),
    )
}
