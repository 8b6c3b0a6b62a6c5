mod arena;
mod calendar;
mod standings;
mod swiss;

use std::num::NonZeroU64;

use super::pair::GameResult;
use super::*;
use crate::model::{GameId, TimeControl};
use crate::rules::{Outcome, Side};
use crate::words::Language;

const RED_WINS: GameResult = GameResult::Played(Outcome::Win(Side::Red));
const YELLOW_WINS: GameResult = GameResult::Played(Outcome::Win(Side::Yellow));
const DRAW: GameResult = GameResult::Played(Outcome::Draw);

const START: Timestamp = Timestamp(1_800_000_000_000);

fn user(number: usize) -> UserId {
    UserId(NonZeroU64::MIN.saturating_add(number as u64))
}

fn open(system: System, players: usize, rounds: Option<u8>) -> Tournament {
    let place =
        Place { guild: Some(GuildId(NonZeroU64::MIN)), channel: ChannelId(NonZeroU64::MIN) };
    let format =
        Format { rounds, ..Format::new(system, TimeControl::FiveMinutes, Language::default()) };
    let empty = Tournament::new(TournamentId(7), place, user(0), format, START).unwrap();
    (0..players).fold(empty, |it, number| act(&it, user(number), TournamentAction::Join).unwrap())
}

fn act(
    tournament: &Tournament,
    by: UserId,
    action: TournamentAction,
) -> Result<Tournament, Refusal> {
    tournament.after(by, false, action, START)
}

fn started(system: System, players: usize, rounds: Option<u8>) -> Tournament {
    advanced(&act(&open(system, players, rounds), user(0), TournamentAction::Start).unwrap())
}

fn advanced(tournament: &Tournament) -> Tournament {
    assert!(tournament.next_change_at() <= Some(START) && tournament.is_valid());
    tournament.advanced(|| GameId(fastrand::u64(..)), START).0
}

/// Whoever a result shows to have moved has turned up.
fn finish_round(tournament: &mut Tournament, mut result: impl FnMut(usize, usize) -> GameResult) {
    let pairs = &mut tournament.rounds.last_mut().unwrap().pairs;
    for pair in pairs.iter_mut().filter(|pair| pair.result.is_none()) {
        let result = *pair.result.insert(result(pair.seats.red, pair.seats.yellow));
        tournament.entrants[pair.seats.red].has_moved |= result != GameResult::Absent(Side::Red);
        tournament.entrants[pair.seats.yellow].has_moved |=
            !matches!(result, GameResult::Absent(_));
    }
}

fn line_of(tournament: &Tournament, index: usize) -> Standing {
    let player = tournament.entrants[index].player;
    tournament.standings().into_iter().find(|it| it.entrant.player == player).unwrap()
}
