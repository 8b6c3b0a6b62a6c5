//! Threats that a person can see on the board, found by the rules alone.

use crate::rules::{Cell, Move, Position, Side};

/// Returns the moves with which `side` would win at once, were it to move.
pub fn wins(position: &Position, side: Side) -> Vec<Move> {
    position.legal_moves().filter(|&choice| position.would_win(side, choice)).collect()
}

/// Returns true if a move threatens to win with the next.
pub fn threatens(position: &Position, choice: Move) -> bool {
    position.after(choice).is_some_and(|next| !wins(&next, position.turn()).is_empty())
}

/// Returns two cells that would win for the side that has just moved, if only one can be blocked.
/// They are in two columns, or one on top of the other.
pub fn double_threat(position: &Position) -> Option<[Cell; 2]> {
    let attacker = position.turn().other();
    if !wins(position, position.turn()).is_empty() {
        return None;
    }
    let first = *wins(position, attacker).first()?;
    let blocked = position.after(first)?;
    let second = wins(&blocked, attacker).pop()?;
    Some([position.landing(first).ok()?, blocked.landing(second).ok()?])
}

/// Returns a move that makes a double threat, and the threat's cells.
pub fn find_double_threat(position: &Position) -> Option<(Move, [Cell; 2])> {
    position
        .legal_moves()
        .find_map(|choice| Some((choice, double_threat(&position.after(choice)?)?)))
}

/// Returns the cells that decide a game, in which the loser is to move and then loses to `last`.
pub fn deciding_cells(cornered: &Position, last: Option<Cell>) -> Vec<Cell> {
    double_threat(cornered).map_or(Vec::from_iter(last), Vec::from)
}

/// What a board points out: empty cells that win, and the rest of their lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub cells: Vec<Cell>,
    pub line: Vec<Cell>,
}

impl Marks {
    pub fn of(position: &Position, side: Side, cells: Vec<Cell>) -> Self {
        let line = cells.iter().flat_map(|&cell| position.line_with(side, cell)).collect();
        Self { cells, line }
    }

    /// Marks every threat of both sides.
    pub fn of_threats(position: &Position) -> Self {
        let threats = Threat::all(position);
        let line = threats.iter().flat_map(|it| position.line_with(it.side, it.cell)).collect();
        Self { cells: threats.iter().map(|threat| threat.cell).collect(), line }
    }
}

/// An empty cell that would complete a line, whether or not it can be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub side: Side,
    pub cell: Cell,
}

impl Threat {
    /// Returns those of a game in play, column by column from the bottom up.
    pub fn all(position: &Position) -> Vec<Self> {
        let is_open = |cell: &Cell| position.piece_at(*cell).is_none();
        let empty = position.variant().rows().flatten().filter(is_open);
        let both = empty.flat_map(|cell| Side::BOTH.map(|side| Self { side, cell }));
        let mut all: Vec<_> = both.filter(|it| it.stands_in(position)).collect();
        all.sort_by_key(|threat| (threat.cell.column.index(), threat.cell.row));
        all
    }

    pub fn stands_in(self, position: &Position) -> bool {
        position.outcome().is_none() && !position.line_with(self.side, self.cell).is_empty()
    }

    /// Returns true if no other threat lies under it.
    pub fn is_lowest(self, position: &Position) -> bool {
        let is_under =
            |it: &Self| it.cell.column == self.cell.column && it.cell.row < self.cell.row;
        !Self::all(position).iter().any(is_under)
    }

    /// Returns true if the other side has to play under it, should all the other columns fill up.
    /// The number of cells outside its column is fixed, so its row decides whose turn that is.
    pub fn wins_by_waiting(self, position: &Position) -> bool {
        let variant = position.variant();
        let played_by_then = variant.area() - variant.height() + self.cell.row;
        Side::BOTH[usize::from(played_by_then % 2)] == self.side
            && position.next_free_row(self.cell.column) < Some(self.cell.row)
            && self.is_lowest(position)
    }
}
