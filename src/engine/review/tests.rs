use fastrand::Rng;

use super::*;
use crate::engine::solver::SolverOptions;
use crate::engine::solver::tests::{Minimax, after, position, random_position};

fn solver() -> Solver {
    Solver::new(SolverOptions::default()).unwrap()
}

fn review(moves: &str) -> Review {
    Review::of(&position(moves), &solver()).unwrap()
}

#[test]
fn late_moves_agree_with_plain_minimax() {
    let mut rng = Rng::with_seed(6);
    let solver = solver();
    for _ in 0..3 {
        let mut game = random_position(&mut rng, 30, true);
        let mut minimax = Minimax::default();
        while let Some(choice) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
            game = after(&game, choice);
        }
        let review = Review::of(&game, &solver).unwrap();
        for played in &review.moves[30..] {
            let before = game.rewound(game.moves().len() - usize::from(played.index));
            assert_eq!(played.score.value(), minimax.move_score(&before, played.choice));
            assert_eq!(played.best.value(), minimax.score(&before));
            let better = played.better.map(|choice| minimax.move_score(&before, choice));
            assert_eq!(
                better,
                review.turning_points().contains(played).then_some(played.best.value())
            );
        }
        assert_eq!(Review::restore(game, &review.stored_moves()), Some(review));
    }
}

#[test]
fn the_first_move_is_classed_by_the_known_solution() {
    let first = |moves| review(moves).moves[0].class();
    assert_eq!(
        ["4", "3", "2"].map(first),
        [MoveClass::Best, MoveClass::WinToDraw, MoveClass::WinToLoss]
    );
    assert_eq!(review("31").moves[1].class(), MoveClass::DrawToLoss);
    assert_eq!(review("41").moves[1].class(), MoveClass::KeepsResult);
}

#[test]
fn accuracy_follows_the_documented_formula() {
    let accuracy = |stored: &[StoredMove]| {
        let review = Review::restore(position(&"4444"[..stored.len()]), stored).unwrap();
        Side::BOTH.map(|side| review.accuracy(side))
    };
    assert_eq!(accuracy(&[(1, 1, None)]), [Some(100), None]);
    assert_eq!(accuracy(&[(1, 3, None), (-9, -1, None)]), [Some(80), Some(50)]);
    assert_eq!(accuracy(&[(0, 1, None), (-2, 0, None), (-1, 2, None)]), [Some(12), Some(25)]);
}

#[test]
fn stored_moves_that_cannot_be_the_games_are_refused() {
    for stored in [
        &[(1, 1, None)][..],
        &[(1, 1, None), (-1, -2, None)],
        &[(1, 1, None), (-2, -2, None)],
        &[(1, 1, None), (i8::MIN, i8::MIN, None)],
    ] {
        assert_eq!(Review::restore(position("44"), stored), None);
    }
}

#[test]
fn a_defence_that_is_named_keeps_the_result() {
    for (moves, index) in
        [("36367264331446614221353224555", 21), ("2152346174324733223653777447411126655", 23)]
    {
        let review = review(moves);
        let played = review.moves[index];
        let defence = Remark::at(&review, played.index).unwrap().reason.unwrap().defence;
        let scores = solver().columns(&position(&moves[..index]), &Cancel::new()).unwrap();
        let score = defence.map(|it| scores[usize::from(it.index())].unwrap().value().signum());
        assert!(score.is_none_or(|it| it == played.best.value().signum()), "{moves}");
    }
}
