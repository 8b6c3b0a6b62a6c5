//! Levels against one another on the classic board.

use std::time::{Duration, Instant};

use c4::engine::solver::Cancel;
use c4::engine::{Engine, Level, OwnLevel};
use c4::rules::{Outcome, Position, Side, Variant};

use crate::summarize;

const GAMES: u64 = 400;

/// Each plays 30 games.
const PEOPLE: u64 = 20;

#[derive(Default)]
struct Record {
    wins: u32,
    draws: u32,
    losses: u32,
    times: Vec<Duration>,
}

pub fn ladder() {
    for pair in Level::ALL.windows(2) {
        let Record { wins, draws, losses, times } = series(pair[1], |_| pair[0]);
        let score = f64::from(2 * wins + draws) * 50.0 / f64::from(wins + draws + losses);
        let (upper, lower) = (pair[1].name(), pair[0].name());
        println!(
            "{upper} against {lower}: +{wins} ={draws} -{losses}, {score:.1}%; its moves: {}",
            summarize(times)
        );
    }
}

/// Prints how long `perfect` takes over varied games: against each of the other levels in turn.
pub fn perfect() {
    let opponent = |game: u64| Level::ALL[usize::try_from(game / 2 % 11).unwrap()];
    let Record { wins, draws, losses, times } = series(Level::Perfect, opponent);
    let slow = times.iter().filter(|time| **time > Duration::from_secs(1)).count();
    println!(
        "perfect against all: +{wins} ={draws} -{losses}; its moves: {}; {slow} over 1 s",
        summarize(times)
    );
}

/// Prints how often people of each strength win at their own level, from their eleventh game on.
pub fn own_level() {
    let engine = Engine::new(Engine::MEMORY_MIB).unwrap();
    for player in Level::ALL.into_iter().filter(|&level| level != Level::Perfect) {
        let (mut own, mut wins) = (OwnLevel::default(), 0);
        for game in 0..PEOPLE * 30 {
            own = if game % 30 == 0 { OwnLevel::default() } else { own };
            let end = play(
                &engine,
                Variant::Classic,
                game,
                (Side::Red, player),
                own.level,
                &mut Vec::new(),
            );
            wins += u64::from(game % 30 >= 10 && end.outcome() == Some(Outcome::Win(Side::Red)));
            own = match end.outcome().unwrap() {
                Outcome::Win(Side::Red) => own.after_beating(own.level),
                Outcome::Win(Side::Yellow) => own.after_losing_to(own.level),
                Outcome::Draw => own,
            };
        }
        println!("people who play like {} win {wins} of {}", player.name(), PEOPLE * 20);
    }
}

fn series(level: Level, opponent: impl Fn(u64) -> Level) -> Record {
    let engine = Engine::new(Engine::MEMORY_MIB).unwrap();
    let mut record = Record::default();
    for (game, side) in (0..GAMES).zip(Side::BOTH.into_iter().cycle()) {
        match play(
            &engine,
            Variant::Classic,
            game,
            (side, level),
            opponent(game),
            &mut record.times,
        )
        .outcome()
        .unwrap()
        {
            Outcome::Win(winner) if winner == side => record.wins += 1,
            Outcome::Win(_) => record.losses += 1,
            Outcome::Draw => record.draws += 1,
        }
    }
    record
}

/// Plays one game, noting how long each move of `side` takes, and returns its last position.
pub fn play(
    engine: &Engine,
    variant: Variant,
    seed: u64,
    (side, level): (Side, Level),
    opponent: Level,
    times: &mut Vec<Duration>,
) -> Position {
    let mut position = Position::new(variant);
    let mut rng = fastrand::Rng::with_seed(seed);
    loop {
        let is_ours = position.turn() == side;
        let started = Instant::now();
        let mover = if is_ours { level } else { opponent };
        let choice = engine.choose(mover, &position, rng.u64(..), &Cancel::new());
        times.extend(is_ours.then(|| started.elapsed()));
        position.play(choice.unwrap()).unwrap();
        if position.outcome().is_some() {
            return position;
        }
    }
}
