use std::collections::HashSet;

use super::*;
use crate::rules::{Outcome, Side, Variant};

fn engine() -> Engine {
    Engine::new(8).unwrap()
}

fn classic(moves: &str) -> Position {
    Position::from_moves(Variant::Classic, moves).unwrap()
}

fn after(position: &Position, choice: Move) -> Position {
    let mut next = position.clone();
    next.play(choice).unwrap();
    next
}

fn choices(level: Level, position: &Position, seeds: u64) -> Vec<u8> {
    let engine = engine();
    let choose = |seed| engine.choose(level, position, seed, &Cancel::new()).unwrap().number();
    (0..seeds).map(choose).collect()
}

/// Returns an unfinished position from a game of `easy` against itself.
fn sample(variant: Variant, played: u8, rng: &mut Rng) -> Position {
    let mut position = Position::new(variant);
    while position.played() < played {
        position = after(&position, win_block_or_random(&position, true, rng).unwrap());
        if position.outcome().is_some() {
            position = Position::new(variant);
        }
    }
    position
}

#[test]
fn every_level_takes_a_win_rather_than_block() {
    for level in Level::ALL {
        assert_eq!(choices(level, &classic("121212"), 20), [1; 20], "{level:?}");
    }
}

#[test]
fn only_the_beginner_misses_a_block() {
    let threatened = classic("12121");
    let missed =
        choices(Level::Beginner, &threatened, 200).iter().filter(|&&column| column != 1).count();
    assert!((50..120).contains(&missed), "{missed}");
    for level in &Level::ALL[1..] {
        assert_eq!(choices(*level, &threatened, 20), [1; 20], "{level:?}");
    }
}

#[test]
fn the_middle_levels_never_hand_over_a_win_in_one_that_they_could_avoid() {
    let engine = engine();
    let rng = &mut Rng::with_seed(1);
    for variant in Variant::ALL.into_iter().cycle().take(35) {
        let position = sample(variant, variant.area() / 2, rng);
        let is_safe = |choice| {
            lookahead::winning_move(&after(&position, choice), position.turn().other()).is_none()
        };
        for level in [Level::Medium, Level::Hard, Level::Expert] {
            let choice = engine.choose(level, &position, rng.u64(..), &Cancel::new()).unwrap();
            assert!(
                is_safe(choice) || !position.legal_moves().any(is_safe),
                "{level:?}\n{position}"
            );
        }
    }
}

#[test]
fn no_level_always_plays_the_same_game() {
    let engine = engine();
    let game = |level, seed| {
        let rng = &mut Rng::with_seed(seed);
        let step = |position: Position, _| {
            after(&position, engine.choose(level, &position, rng.u64(..), &Cancel::new()).unwrap())
        };
        (0..6).fold(classic("-"), step).to_moves()
    };
    for level in &Level::ALL {
        let games: HashSet<_> = (0..6).map(|seed| game(*level, seed)).collect();
        assert!(games.len() > 1, "{level:?}");
    }
}

#[test]
fn perfect_keeps_the_best_score() {
    let engine = engine();
    let rng = &mut Rng::with_seed(2);
    let cancel = Cancel::new();
    for played in 16..36 {
        let position = sample(Variant::Classic, played, rng);
        let scores = engine.solver.columns(&position, &cancel).unwrap();
        let choice = engine.choose(Level::Perfect, &position, rng.u64(..), &cancel).unwrap();
        assert_eq!(scores[usize::from(choice.index())], scores.into_iter().max().unwrap());
    }
}

#[test]
fn the_strongest_level_keeps_the_best_score_on_other_boards_once_they_can_be_solved() {
    let (engine, cancel) = (engine(), Cancel::new());
    let rng = &mut Rng::with_seed(5);
    for variant in Variant::connect_four().filter(|&it| it != Variant::Classic) {
        for _ in 0..5 {
            let position = sample(variant, variant.area() - 18, rng);
            let choice = engine.choose(Level::strongest(variant), &position, rng.u64(..), &cancel);
            let score = engine.solver.move_score(&position, choice.unwrap(), &cancel).unwrap();
            assert_eq!(
                score,
                engine.solver.score(&position, &cancel).ok(),
                "{}",
                position.to_shared()
            );
        }
    }
}

#[test]
fn looking_ahead_to_the_end_agrees_with_the_solver() {
    let engine = engine();
    let rng = &mut Rng::with_seed(3);
    for played in 30..40 {
        let position = sample(Variant::Classic, played, rng);
        for (choice, exact) in engine.forecast(&position, &Cancel::new()).unwrap() {
            let seen = lookahead::verdict(&position, choice);
            assert_eq!(Some(seen), exact, "{} {choice:?}", position.to_moves());
        }
    }
}

/// Counts the games in which `side` plays every move that is not forecast to lose, against every
/// possible reply. Asserts that it never loses, and that `perfect` picks one of those moves.
fn games_never_lost(engine: &Engine, position: &Position, side: Side) -> u32 {
    if let Some(outcome) = position.outcome() {
        assert_ne!(outcome, Outcome::Win(side.other()), "{}", position.to_moves());
        return 1;
    }
    let mut moves: Vec<Move> = position.legal_moves().collect();
    if position.turn() == side {
        let forecast = engine.forecast(position, &Cancel::new()).unwrap();
        moves = forecast
            .iter()
            .filter(|(_, verdict)| !matches!(verdict, Some(Verdict::Loss(_))))
            .map(|pair| pair.0)
            .collect();
        let choice = engine.choose(
            Level::Perfect,
            position,
            position.to_moves().parse().unwrap_or(0),
            &Cancel::new(),
        );
        assert!(moves.contains(&choice.unwrap()), "{}", position.to_moves());
    }
    moves.into_iter().map(|choice| games_never_lost(engine, &after(position, choice), side)).sum()
}

#[test]
fn perfect_never_loses_at_tic_tac_toe_in_any_possible_game() {
    for side in Side::BOTH {
        assert!(games_never_lost(&engine(), &Position::new(Variant::TicTacToe), side) > 1000);
    }
}

/// The benchmark covers the higher levels, which are too slow for a test.
#[test]
fn each_lower_level_scores_at_least_65_percent_against_the_one_below() {
    let engine = engine();
    let rng = &mut Rng::with_seed(4);
    let mut half_points = |pair: &[Level], upper: Side| {
        let mut position = classic("-");
        while position.outcome().is_none() {
            let level = pair[usize::from(position.turn() == upper)];
            position = after(
                &position,
                engine.choose(level, &position, rng.u64(..), &Cancel::new()).unwrap(),
            );
        }
        let lost = position.outcome() == Some(Outcome::Win(upper.other()));
        u32::from(!lost) + u32::from(position.outcome() == Some(Outcome::Win(upper)))
    };
    for pair in Level::ALL[..4].windows(2) {
        let total: u32 =
            Side::BOTH.repeat(100).into_iter().map(|side| half_points(pair, side)).sum();
        assert!(total >= 260, "{pair:?}: {total} of 400");
    }
}
