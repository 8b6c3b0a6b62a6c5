//! Counting what people have played from each classic position. Mirror images count as one.

use std::cmp::Ordering;

use crate::engine::solver::bitboard::Bitboard;
use crate::engine::solver::bitboard_of;
use crate::rules::{Move, Outcome, Position, Variant};

/// Fewer games than this say little, and might say whose they were.
const FEWEST_GAMES: i64 = 5;

/// How often a move has been played from a position, as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCount {
    /// The position's key, which its mirror image shares.
    pub position: i64,
    /// The column's number in the image that has that key, or 0 for games that ended there.
    pub column: u8,
    pub games: i64,
    /// For the side that moved: 2 for each win, and 1 for each draw.
    pub points: i64,
}

/// A move that people have played, as it is shown.
#[derive(Debug, PartialEq, Eq)]
pub struct PlayedMove {
    /// In a symmetric position, a column and its mirror image.
    pub columns: Vec<Move>,
    pub games: i64,
    /// The share of the points that its players scored.
    pub percent: i64,
}

impl MoveCount {
    /// Returns one count for each unfinished position of a game.
    pub fn of_game(game: &Position, outcome: Outcome) -> impl Iterator<Item = Self> {
        (0..=game.played()).filter_map(move |index| {
            let position = game.up_to(index);
            let bitboard = bitboard_of(&position).ok()?;
            let choice = game.moves().get(usize::from(index));
            let points = match outcome {
                Outcome::Win(winner) => 2 * i64::from(winner == position.turn()),
                Outcome::Draw => 1,
            };
            let column = choice.map_or(0, |&choice| stored_column(bitboard, choice));
            Some(Self { position: bitboard.shared_key().cast_signed(), column, games: 1, points })
        })
    }

    /// Returns `None` if the position is finished or not classic.
    pub fn key_of(position: &Position) -> Option<i64> {
        bitboard_of(position).ok().map(|bitboard| bitboard.shared_key().cast_signed())
    }
}

impl PlayedMove {
    /// Returns the moves from a position, most played first, if enough games have reached it.
    pub fn list(position: &Position, counts: &[MoveCount]) -> Vec<Self> {
        let is_enough = counts.iter().map(|count| count.games).sum::<i64>() >= FEWEST_GAMES;
        let Some(bitboard) = bitboard_of(position).ok().filter(|_| is_enough) else {
            return Vec::new();
        };
        let played = |count: &MoveCount| {
            let is_it = |choice: &Move| stored_column(bitboard, *choice) == count.column;
            let percent = (50 * count.points + count.games / 2).checked_div(count.games)?;
            let columns: Vec<Move> = position.legal_moves().filter(is_it).collect();
            (!columns.is_empty()).then_some(Self { columns, games: count.games, percent })
        };
        let mut moves: Vec<Self> = counts.iter().filter_map(played).collect();
        moves.sort_by_key(|played| (-played.games, played.columns.first().copied()));
        moves
    }
}

fn stored_column(bitboard: Bitboard, choice: Move) -> u8 {
    let mirrored = Variant::Classic.width() - choice.index();
    match bitboard.key().cmp(&bitboard.mirrored_key()) {
        Ordering::Less => choice.number(),
        Ordering::Equal => choice.number().min(mirrored),
        Ordering::Greater => mirrored,
    }
}
