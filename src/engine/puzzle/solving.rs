//! Judging a move in a puzzle, and defending against it.

use super::{DEFENCE_LENGTHS, LENGTHS};
use crate::engine::ReviewedMove;
use crate::engine::solver::{Cancel, Solver, Verdict, bitboard_of};
use crate::engine::threats::{Marks, deciding_cells};
use crate::rules::{Move, Position};

/// The longest win that a person can be expected to find, or to see coming.
const IN_SIGHT: u8 = ReviewedMove::SHORT_WIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To win in this many moves.
    Win(u8),
    /// To find a move that does not lose.
    Defend,
    /// To find one that does not lose within sight, or else lasts longest.
    Escape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    ToPlay(Position, Goal),
    Solved(Position),
    Missed(Box<WrongMove>),
}

/// A move that does not reach the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongMove {
    pub before: Position,
    pub goal: Goal,
    pub choice: Move,
    pub verdict: Verdict,
    /// The position after it and the best reply.
    pub after: Position,
}

/// The solver, put to puzzles. Each method returns `None` if it is cancelled or finds no puzzle.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub solver: &'a Solver,
    pub cancel: &'a Cancel,
    /// Whether the positions are from someone's own games, where only what is in sight counts.
    pub is_own: bool,
}

impl Judge<'_> {
    pub fn start(self, position: &Position) -> Option<Progress> {
        Some(Progress::ToPlay(position.clone(), self.goal(position)?.0))
    }

    /// Plays a move and the defence to it. Any move that reaches the goal is right.
    pub fn try_move(self, before: &Position, choice: Move) -> Option<Progress> {
        let (goal, score) = self.goal(before)?;
        if !self.reaches(before, choice, score)? {
            return self.refute(before, choice, goal).map(Box::new).map(Progress::Missed);
        }
        let next = before.after(choice)?;
        let Goal::Win(length @ 2..) = goal else { return Some(Progress::Solved(next)) };
        let defended = next.after(self.natural_move(&next, -score)?)?;
        Some(Progress::ToPlay(defended, Goal::Win(length - 1)))
    }

    /// Returns both sides' moves up to the goal, with the same defence as [`Judge::try_move`].
    pub fn solution(self, position: &Position) -> Option<Vec<Move>> {
        let (goal, mut score) = self.goal(position)?;
        if !matches!(goal, Goal::Win(_)) {
            return Some(vec![self.natural_move(position, score)?]);
        }
        let mut end = position.clone();
        while end.outcome().is_none() {
            end.play(self.natural_move(&end, score)?).ok()?;
            score = -score;
        }
        Some(end.moves()[position.moves().len()..].to_vec())
    }

    /// Returns the goal, and the score that a move needs to reach it. It is a win if there is a
    /// short one, and otherwise a defence if some move loses quickly and another does not lose.
    pub(super) fn goal(self, position: &Position) -> Option<(Goal, i32)> {
        if self.is_own {
            return self.goal_in_sight(position);
        }
        if let Some((length, score)) = self.win_within(position, *LENGTHS.end()) {
            return Some((Goal::Win(length), score));
        }
        let loses = |choice| self.loss_within(position, choice, *DEFENCE_LENGTHS.end()).is_some();
        let holds = |choice| self.reaches(position, choice, 0) == Some(true);
        let is_defence = position.legal_moves().any(loses) && position.legal_moves().any(holds);
        is_defence.then_some((Goal::Defend, 0))
    }

    fn goal_in_sight(self, position: &Position) -> Option<(Goal, i32)> {
        if let Some((length, score)) = self.win_within(position, IN_SIGHT) {
            return Some((Goal::Win(length), score));
        }
        let bitboard = bitboard_of(position).ok()?;
        let outlasting = |moves: u8| (1 - bitboard.win_after(2 * i32::from(moves) - 1)).min(0);
        let any = |score, is| {
            position.legal_moves().any(|it| self.reaches(position, it, score) == Some(is))
        };
        let score = (1..=IN_SIGHT).rev().map(outlasting).find(|&score| any(score, true))?;
        any(score, false).then_some((Goal::Escape, score))
    }

    /// Returns the goal, and marks the cells where the win comes. In a defence it is the
    /// opponent's, which most of the losing moves allow.
    pub fn hint(self, position: &Position) -> Option<(Goal, Marks)> {
        let goal = self.goal(position)?.0;
        if matches!(goal, Goal::Win(_)) {
            return Some((goal, self.ending(position)?));
        }
        let loses =
            |&choice: &Move| self.loss_within(position, choice, *DEFENCE_LENGTHS.end()).is_some();
        let lost = position.legal_moves().filter(loses).filter_map(|choice| position.after(choice));
        let endings: Vec<Marks> = lost.filter_map(|next| self.ending(&next)).collect();
        let count = |marks: &&Marks| endings.iter().filter(|it| it.cells == marks.cells).count();
        Some((goal, endings.iter().max_by_key(count)?.clone()))
    }

    /// Marks the threats in which the mover's quickest win ends.
    fn ending(self, position: &Position) -> Option<Marks> {
        let line = Self { is_own: false, ..self }.solution(position)?;
        let end = line.iter().try_fold(position.clone(), |at, &choice| at.after(choice))?;
        let cornered = end.rewound(2);
        Some(Marks::of(&cornered, position.turn(), deciding_cells(&cornered, end.last_cell())))
    }

    /// Returns the length and the score of the mover's win, if it takes no more than `moves`.
    pub(super) fn win_within(self, position: &Position, moves: u8) -> Option<(u8, i32)> {
        let bitboard = bitboard_of(position).ok()?;
        let score = self.solver.win_within(bitboard, moves, self.cancel).ok()??;
        match bitboard.score(score).verdict() {
            Verdict::Win(length) => Some((length, score)),
            _ => None,
        }
    }

    /// Returns the length of the win that a move allows, if it takes no more than `moves`.
    pub(super) fn loss_within(self, position: &Position, choice: Move, moves: u8) -> Option<u8> {
        Some(self.win_within(&position.after(choice)?, moves)?.0)
    }

    pub(super) fn reaches(self, position: &Position, choice: Move, score: i32) -> Option<bool> {
        self.solver.move_reaches(bitboard_of(position).ok()?, choice, score, self.cancel).ok()
    }

    /// Returns the result of a wrong move, and the reply that refutes it.
    fn refute(self, before: &Position, choice: Move, goal: Goal) -> Option<WrongMove> {
        let Self { solver, cancel, .. } = self;
        let mut after = before.after(choice)?;
        let bitboard = bitboard_of(before).ok()?;
        let value =
            solver.move_value(bitboard, bitboard.landing(choice.index().into()), cancel).ok()?;
        if let Ok(bitboard) = bitboard_of(&after) {
            after.play(solver.move_with_score(bitboard, -value, cancel).ok()?).ok()?;
        }
        let verdict = bitboard.score(value).verdict();
        Some(WrongMove { before: before.clone(), goal, choice, verdict, after })
    }

    /// Returns the most natural move with this score: a block, or else the most central.
    fn natural_move(self, position: &Position, score: i32) -> Option<Move> {
        let best =
            self.solver.moves_reaching(bitboard_of(position).ok()?, score, self.cancel).ok()?;
        let blocks = |choice: Move| position.would_win(position.turn().other(), choice);
        best.into_iter().min_by_key(|&choice| (!blocks(choice), choice.number().abs_diff(4)))
    }
}
