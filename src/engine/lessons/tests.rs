//! What each step's text claims, proved by the solver and the rules.

use strum::VariantArray;

use super::*;
use crate::engine::solver::tests::after;
use crate::engine::solver::{Cancel, Solver, SolverOptions, Verdict};
use crate::engine::threats::{Threat, double_threat, wins};
use crate::rules::{Cell, Column, Side};
use Side::{Red, Yellow};
use Verdict::{Loss, Win};

fn step(lesson: Lesson, index: usize) -> LessonStep {
    lesson.step(index).unwrap()
}

impl LessonStep {
    fn columns_with(&self, is_wanted: impl Fn(Verdict) -> bool) -> Vec<Move> {
        let solver = Solver::new(SolverOptions::default()).unwrap();
        let score = |it| solver.move_score(&self.position, it, &Cancel::new()).unwrap().unwrap();
        self.position.legal_moves().filter(|&it| is_wanted(score(it).verdict())).collect()
    }

    /// Asserts that the right columns are all those, and only those, with such a verdict.
    #[track_caller]
    fn has_answers(&self, is_wanted: impl Fn(Verdict) -> bool) {
        assert_eq!(self.answers, self.columns_with(is_wanted), "{}", self.position.to_moves());
    }

    fn answered(&self) -> Position {
        after(&self.position, self.answers[0])
    }

    /// Returns the columns and rows that the line spans, which `side` completes with the answer.
    fn direction(&self, side: Side) -> (bool, bool) {
        let cell = self.position.landing(self.answers[0]).unwrap();
        let other = self.position.line_with(side, cell)[0];
        (other.column != cell.column, other.row != cell.row)
    }
}

/// Returns each threat's side, column and row, counting from 1.
fn threats(position: &Position) -> Vec<(Side, u8, u8)> {
    let counted = |it: Threat| (it.side, it.cell.column.index() + 1, it.cell.row + 1);
    Threat::all(position).into_iter().map(counted).collect()
}

fn is_win(verdict: Verdict) -> bool {
    matches!(verdict, Win(_))
}

#[test]
fn every_step_is_a_game_in_play_for_one_side_with_a_right_and_a_wrong_column() {
    for &lesson in Lesson::VARIANTS {
        assert!((2..=4).contains(&lesson.steps().len()));
        for (index, (_, answers)) in lesson.steps().iter().enumerate() {
            let LessonStep { position, answers: legal } = step(lesson, index);
            assert_eq!(
                (legal.len(), position.turn()),
                (answers.len(), step(lesson, 0).position.turn())
            );
            let is_last = index + 1 == lesson.steps().len();
            assert!(is_last || legal.len() < position.legal_moves().count(), "{lesson}");
        }
    }
}

#[test]
fn a_column_and_a_diagonal_must_be_blocked_and_a_four_comes_before_a_block() {
    let [column, diagonal, four] = [0, 1, 2].map(|index| step(Lesson::Block, index));
    for (step, direction) in [(column, (false, true)), (diagonal, (true, true))] {
        step.has_answers(|it| it != Loss(1));
        assert_eq!(step.direction(Yellow), direction);
    }
    four.has_answers(|it| it == Win(1));
    assert!(!wins(&four.position, Yellow).is_empty() && four.position.turn() == Red);
}

#[test]
fn only_the_centre_wins_and_most_lines_pass_through_it() {
    (0..3).for_each(|index| step(Lesson::Centre, index).has_answers(is_win));
    let starts = (0..7_i8).flat_map(|column| (0..6_i8).map(move |row| (column, row)));
    let steps = [(1, 0), (0, 1), (1, 1), (1, -1)];
    let lines = starts.flat_map(|(x, y)| steps.map(|(right, up)| (x, x + 3 * right, y + 3 * up)));
    let lines: Vec<_> = lines.filter(|(_, x, y)| *x < 7 && (0..6).contains(y)).collect();
    let through_centre = lines.iter().filter(|(from, to, _)| (*from..=*to).contains(&3)).count();
    assert_eq!((through_centre, lines.len()), (51, 69));
}

#[test]
fn a_double_threat_in_a_row_wins_and_so_does_one_with_a_diagonal() {
    for (index, rows) in [(0, [0, 0]), (2, [1, 0])] {
        let (make, finish) =
            (step(Lesson::DoubleThreat, index), step(Lesson::DoubleThreat, index + 1));
        make.has_answers(|it| it == Win(2));
        assert_eq!(double_threat(&make.answered()).unwrap().map(|cell| cell.row), rows);
        assert!(wins(&make.answered(), Red).contains(finish.position.moves().last().unwrap()));
        finish.has_answers(|it| it == Win(1));
        assert_eq!(finish.direction(Red), (true, index == 2));
    }
}

#[test]
fn any_other_column_allows_a_double_threat() {
    for index in 0..2 {
        let step = step(Lesson::Prevent, index);
        step.has_answers(|it| it != Loss(2));
        assert!(step.position.turn() == Yellow && threats(&step.position).is_empty());
    }
    let careless = after(&step(Lesson::Prevent, 1).position, Move::from_number(7).unwrap());
    let trap = careless.legal_moves().find_map(|it| double_threat(&after(&careless, it)));
    assert_eq!(trap.unwrap().map(|cell| cell.row), [1, 1]);
}

#[test]
fn playing_under_a_threat_loses_to_it_or_gives_it_up() {
    let (theirs, own) = (step(Lesson::Under, 0), step(Lesson::Under, 1));
    assert_eq!(
        [threats(&theirs.position), threats(&own.position)],
        [[(Yellow, 4, 2)], [(Red, 3, 2)]]
    );
    theirs.has_answers(|it| it != Loss(1));
    own.has_answers(is_win);
}

#[test]
fn stacked_threats_cannot_both_be_blocked() {
    for (index, moves) in (0..3).zip([3, 2, 1]) {
        step(Lesson::Stacked, index).has_answers(|it| it == Win(moves));
    }
    let first = step(Lesson::Stacked, 0);
    assert_eq!(threats(&first.position).len(), 1);
    assert_eq!(threats(&first.answered()), [(Red, 3, 3), (Red, 3, 4)]);
}

#[test]
fn reds_threat_in_an_odd_row_wins_by_waiting_and_one_in_an_even_row_does_not() {
    let [make, wait, take] = [0, 1, 2].map(|index| step(Lesson::Rows, index));
    make.has_answers(is_win);
    let even = after(&make.position, Move::from_number(3).unwrap());
    assert!(matches!(threats(&even)[..], [(Red, _, 2 | 4 | 6)]));
    assert_eq!([threats(&make.answered()), threats(&wait.position)], [[(Red, 6, 3)]; 2]);
    wait.has_answers(is_win);
    assert_eq!(wait.answered().legal_moves().map(Move::number).collect::<Vec<_>>(), [6]);
    take.has_answers(|it| it == Win(1));
}

#[test]
fn answering_in_the_same_column_gives_yellow_each_even_row_whatever_red_plays() {
    fn always_wins(position: &Position) -> bool {
        let next = after(position, *position.moves().last().unwrap());
        assert!(next.last_cell().unwrap().row % 2 == 1);
        let holds = |reply| {
            Some(after(&next, reply)).is_some_and(|it| it.outcome().is_none() && always_wins(&it))
        };
        next.outcome().map_or_else(
            || next.legal_moves().all(holds),
            |it| it == crate::rules::Outcome::Win(Yellow),
        )
    }
    for index in 0..4 {
        let step = step(Lesson::SameColumn, index);
        assert_eq!(step.answers, [*step.position.moves().last().unwrap()]);
        assert!(
            step.columns_with(is_win).contains(&step.answers[0]) && always_wins(&step.position)
        );
        assert_eq!(threats(&step.position), [(Yellow, 1, 2)]);
    }
    let top = Cell { column: Column::from_index(0), row: 1 };
    assert!(step(Lesson::SameColumn, 3).answered().is_winning(top));
}
