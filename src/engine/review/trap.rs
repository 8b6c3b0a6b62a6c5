//! How a game was lost: the threats that ended it, when they were made, and what would have stopped them.

use super::Review;
use crate::engine::threats::{Marks, Threat, deciding_cells, wins};
use crate::rules::{Cell, Move, Outcome, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapKind {
    /// One threat, which could have been blocked.
    Open,
    Double,
    Stacked,
    /// The loser played under a threat with another move to make.
    PlayedUnder,
    /// The loser had no other move.
    ForcedUnder,
    /// The loser was lost, and the threat's row meant that they would have to play under it.
    Row,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    pub winner: Side,
    pub kind: TrapKind,
    /// The index of the move that completed the threats.
    pub set: u8,
    pub marks: Marks,
    pub escape: Option<Escape>,
}

/// What the loser could last have played to get out of a trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Escape {
    pub index: u8,
    pub choice: Move,
    /// Whether it would only have made the game last longer.
    pub still_loses: bool,
}

impl Trap {
    /// Returns `None` unless the game was won, or stopped with the winning threat on the board.
    pub fn of(review: &Review) -> Option<Self> {
        let game = &review.position;
        let winner = review.winner()?;
        // The loser's last turn.
        let last = game.rewound(match game.outcome() {
            Some(_) => 2,
            None => (game.turn() == winner).into(),
        });
        let cells = deciding_cells(&last, winning_cell(game, winner));
        let stands =
            |at: &Position| cells.iter().all(|&cell| Threat { side: winner, cell }.stands_in(at));
        let set = (0..last.played()).find(|&index| stands(&game.up_to(index + 1)))?;
        let kind = kind(review, &last, &cells)?;
        let escape = if kind == TrapKind::Open { win_or_block(&last) } else { escape(review) };
        let marks = Marks::of(&game.up_to(set + 1), winner, cells);
        Some(Self { winner, kind, set, marks, escape })
    }
}

/// Returns the cell that won the game. If it stopped before that, it is one that wins at once, or by waiting.
fn winning_cell(game: &Position, winner: Side) -> Option<Cell> {
    if game.outcome() == Some(Outcome::Win(winner)) {
        return game.last_cell();
    }
    let at_once = wins(game, winner).pop().filter(|_| game.turn() == winner);
    let waits = |threat: &Threat| threat.side == winner && threat.wins_by_waiting(game);
    let at_once = at_once.and_then(|choice| game.landing(choice).ok());
    at_once.or_else(|| Threat::all(game).into_iter().find(waits).map(|threat| threat.cell))
}

fn kind(review: &Review, last: &Position, cells: &[Cell]) -> Option<TrapKind> {
    let threat = Threat { side: last.turn().other(), cell: *cells.first()? };
    let loses = |choice| last.after(choice).is_some_and(|it| !wins(&it, threat.side).is_empty());
    let next = review.position.up_to(last.played() + 1);
    let is_open = |at: &Position| at.next_free_row(threat.cell.column) == Some(threat.cell.row);
    Some(match *cells {
        [one, other] if one.column == other.column => TrapKind::Stacked,
        [_, _] => TrapKind::Double,
        _ if is_open(last) => TrapKind::Open,
        _ if is_open(&next) && !last.legal_moves().all(loses) => TrapKind::PlayedUnder,
        _ if threat.wins_by_waiting(last) => TrapKind::Row,
        _ if is_open(&next) => TrapKind::ForcedUnder,
        _ => return None,
    })
}

fn win_or_block(position: &Position) -> Option<Escape> {
    let choice = [position.turn(), position.turn().other()]
        .into_iter()
        .find_map(|side| wins(position, side).pop())?;
    Some(Escape { index: position.played(), choice, still_loses: false })
}

fn escape(review: &Review) -> Option<Escape> {
    let chance = review.last_chance()?;
    Some(Escape {
        index: chance.index,
        choice: chance.better?,
        still_loses: chance.best.value() < 0,
    })
}
