//! A tournament's standings and a series' table. The buttons of a public page open a private one.

use serenity::all::CreateButton;

use super::parts;
use crate::discord::features::tournament::button::TournamentButton;
use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, button, dotted, in_new_message, in_new_message_if, listed_name, pager, small,
    with_own_line,
};
use crate::model::tournament::{Results, SeriesLine, Stage, Standing};
use crate::model::{Names, Tournament, UserId};
use crate::services::league::{PLAYERS_PER_PAGE, Paging};
use crate::words::say;

/// Which page, and for whom.
#[derive(Clone, Copy)]
pub struct Page {
    /// Counted from 0.
    pub number: u16,
    pub caller: UserId,
    pub is_private: bool,
    pub render: RenderContext,
}

impl Page {
    /// This page's part of a list, or the last page's if the list is shorter.
    fn of<T>(self, all: &[T]) -> (Paging, &[T]) {
        let paging = Paging::of_players(self.number, all.len().try_into().unwrap_or(u32::MAX));
        (paging, all.chunks(PLAYERS_PER_PAGE as usize).nth(paging.page.into()).unwrap_or_default())
    }

    fn id(self, button: &TournamentButton) -> String {
        in_new_message_if(button, !self.is_private)
    }

    fn button(self, id: &TournamentButton, key: &str) -> CreateButton {
        button(self.id(id), say!(self.render, key))
    }
}

/// `past` is the channel's finished tournaments, oldest first.
pub fn of_tournament(tournament: &Tournament, past: &[Results], names: &Names, page: Page) -> View {
    let Page { render, .. } = page;
    let all = tournament.standings();
    let (paging, shown) = page.of(&all);
    let line = |it: &Standing| parts::line(&parts::place_number(it.place), it, names, render);
    let own = all.iter().find(|it| it.entrant.player == Some(page.caller));
    let mut lines = vec![parts::title(tournament, render), parts::status(tournament, render)];
    lines.extend(with_own_line(shown.iter().map(line).collect(), own.map(line), render));
    let scoring = match tournament.is_all_play_all {
        true => "scoring-round-robin",
        false if tournament.is_arena() => "scoring-arena",
        false => "scoring-rounds",
    };
    lines.push(small(&say!(render, scoring)));
    let listed = [shown, own.copied().as_slice()].concat();
    lines.extend(parts::tie_break_note(tournament, &listed, render));
    let id = |number| page.id(&TournamentButton::Standings(tournament.id, number));
    let crosstable = in_new_message(TournamentButton::Crosstable(tournament.id, 0));
    let crosstable =
        tournament.is_all_play_all.then(|| button(crosstable, say!(render, "button-crosstable")));
    let own_boards = parts::own_boards(tournament, render);
    View::new(lines.join("\n"), page.is_private)
        .with_row(pager(paging, id, None, render).into_iter().chain(crosstable).chain(own_boards))
        .with_row(other_tournaments(tournament, past, page))
}

/// `tournament` is one of the series. If it is the next one, it can be joined from here.
pub fn of_series(
    tournament: &Tournament,
    table: &[SeriesLine],
    count: usize,
    names: &Names,
    page: Page,
) -> View {
    let Page { render, .. } = page;
    let (paging, shown) = page.of(table);
    let line = |it: &SeriesLine| series_line(it, names, render);
    let own = table.iter().find(|it| it.player == page.caller);
    let mut lines =
        vec![parts::undated_title(tournament, render), say!(render, "series-title", count)];
    lines.extend(with_own_line(shown.iter().map(line).collect(), own.map(line), render));
    lines.extend(parts::start_time(tournament, render));
    let id = |number| page.id(&TournamentButton::Series(tournament.id, number));
    let mut buttons = vec![page.button(&TournamentButton::Past, "button-past")];
    if tournament.stage == Stage::Open {
        buttons.extend(parts::entry_buttons(tournament, render));
    }
    let pages = pager(paging, id, None, render);
    View::new(lines.join("\n"), page.is_private).with_row(pages).with_row(buttons)
}

fn series_line(line: &SeriesLine, names: &Names, render: RenderContext) -> String {
    let (place, player) = (parts::place_number(line.place), listed_name(line.player, names));
    let scored = parts::scored(&place, &player, line.score, render);
    dotted([Some(scored), (line.titles > 0).then(|| format!("🥇 {}", line.titles))])
}

/// Earlier and Later, if the channel has had others, and the table of its series.
fn other_tournaments(tournament: &Tournament, past: &[Results], page: Page) -> Vec<CreateButton> {
    let place = past.iter().position(|it| it.id == tournament.id).unwrap_or(past.len());
    let (earlier, later) = (past[..place].last(), past.get(place + 1));
    let turn = |to: Option<&Results>, key| {
        let id = to.map_or(TournamentButton::Past, |it| TournamentButton::Standings(it.id, 0));
        page.button(&id, key).disabled(to.is_none())
    };
    let turns =
        earlier.or(later).map(|_| [turn(earlier, "button-earlier"), turn(later, "button-later")]);
    let series =
        tournament.series().filter(|series| past.iter().any(|it| it.series == Some(series.id)));
    let table =
        series.map(|_| page.button(&TournamentButton::Series(tournament.id, 0), "button-series"));
    turns.into_iter().flatten().chain(table).collect()
}
