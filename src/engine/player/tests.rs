use std::collections::HashSet;

use super::*;
use crate::engine::{Forecast, Judged, Task, Verdict};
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

/// Returns an unfinished position from a game in which each side wins, blocks or plays anything.
fn sample(variant: Variant, played: u8, rng: &mut Rng) -> Position {
    let mut position = Position::new(variant);
    while position.played() < played {
        let sides = [position.turn(), position.turn().other()];
        let forced = sides.into_iter().find_map(|side| lookahead::winning_move(&position, side));
        let choice = forced.or_else(|| rng.choice(position.legal_moves().collect::<Vec<_>>()));
        position = after(&position, choice.unwrap());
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

/// Returns how many of 1,000 moves are in a column.
fn per_thousand(level: Level, moves: &str, column: u8) -> usize {
    choices(level, &classic(moves), 1000).into_iter().filter(|&it| it == column).count()
}

#[test]
fn easy_blocks_and_opens_as_often_as_people_do_and_misses_diagonals_most() {
    for (moves, column, expected) in
        [("12121", 1, 810), ("17273", 4, 740), ("451351533542", 4, 630), ("-", 4, 700)]
    {
        let found = per_thousand(Level::Easy, moves, column);
        assert!(found.abs_diff(expected) < 40, "{moves}: {found}");
    }
}

#[test]
fn each_level_misses_fewer_blocks_and_from_medium_on_none() {
    let blocks = Level::ALL[..5].iter().map(|&level| per_thousand(level, "12121", 1));
    assert!(blocks.is_sorted_by(|less, more| less < more && *more < 1000));
    for level in &Level::ALL[5..] {
        assert_eq!(choices(*level, &classic("12121"), 20), [1; 20], "{level:?}");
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
        for level in [Level::Medium, Level::Hard, Level::Eight, Level::Expert] {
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

fn forecast(engine: &Engine, position: &Position) -> Vec<Judged> {
    let mut forecast = Forecast::new(position.clone());
    forecast.advance(&engine.solver, &Cancel::new());
    forecast.moves
}

#[test]
fn looking_ahead_to_the_end_agrees_with_the_solver() {
    let engine = engine();
    let rng = &mut Rng::with_seed(3);
    for played in 30..40 {
        let position = sample(Variant::Classic, played, rng);
        for (choice, exact) in forecast(&engine, &position) {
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
        let forecast = forecast(engine, position);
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

fn play(engine: &Engine, red: Level, yellow: Level, rng: &mut Rng) -> Outcome {
    let mut position = classic("-");
    loop {
        let level = if position.turn() == Side::Red { red } else { yellow };
        position =
            after(&position, engine.choose(level, &position, rng.u64(..), &Cancel::new()).unwrap());
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
    }
}

/// The benchmark covers the higher levels, which are too slow for a test.
#[test]
fn each_lower_level_scores_60_to_80_percent_against_the_one_below() {
    let (engine, rng) = (engine(), &mut Rng::with_seed(4));
    let halves = |outcome, side| {
        if outcome == Outcome::Draw { 1 } else { 2 * u32::from(outcome == Outcome::Win(side)) }
    };
    for pair in Level::ALL[..6].windows(2) {
        let mut both_colours = |_| {
            halves(play(&engine, pair[1], pair[0], rng), Side::Red)
                + halves(play(&engine, pair[0], pair[1], rng), Side::Yellow)
        };
        let total: u32 = (0..500).map(&mut both_colours).sum();
        assert!((1200..=1600).contains(&total), "{pair:?}: {total} of 2000");
    }
}

#[test]
fn after_ten_games_at_their_own_level_weaker_players_win_about_half() {
    let (engine, rng) = (engine(), &mut Rng::with_seed(6));
    for player in [Level::Beginner, Level::Easy, Level::Four] {
        let (mut own, mut wins) = (crate::engine::OwnLevel::default(), 0);
        for game in 0..310 {
            let outcome = play(&engine, player, own.level, rng);
            wins += u32::from(game >= 10 && outcome == Outcome::Win(Side::Red));
            own = match outcome {
                Outcome::Win(Side::Red) => own.after_beating(own.level),
                Outcome::Win(Side::Yellow) => own.after_losing_to(own.level),
                Outcome::Draw => own,
            };
        }
        assert!((105..=195).contains(&wins), "{player:?}: {wins} of 300");
    }
}
