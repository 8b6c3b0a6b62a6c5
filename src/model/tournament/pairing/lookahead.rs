//! Looking for a way to play a number of rounds in which nobody meets twice.
//!
//! This is Dinitz and Stinson's hill-climbing: a player who lacks a game in some round is given one,
//! which undoes one other game at most. It is quick, and can miss a way that exists.

use fastrand::Rng;

use super::matching::{self, Matching};

const TRIES: usize = 4;

/// How many steps one try may take, for each place in each round.
const STEPS_EACH: usize = 100;

/// `allowed` lists whom each place may meet. Returns the rounds that it found, or an empty list if
/// any legal rounds will do.
pub fn find_rounds(allowed: &[Vec<usize>], rounds: usize) -> Option<Vec<Matching>> {
    let fewest = allowed.iter().map(Vec::len).min()?;
    if fewest < rounds {
        return None;
    }
    // By Dirac's theorem there is a round for as long as everyone may meet half of the field.
    if rounds == 0 || fewest + 1 >= rounds + allowed.len() / 2 {
        return Some(Vec::new());
    }
    let mut rng = Rng::with_seed(0);
    (0..TRIES).find_map(|_| Search::new(allowed, rounds).run(&mut rng))
}

struct Search<'a> {
    allowed: &'a [Vec<usize>],
    /// By round and place.
    opponent: Vec<Vec<Option<usize>>>,
    /// The round in which two places meet.
    meeting: Vec<Vec<Option<usize>>>,
    /// Each round and place with no game, and some that have been given one since.
    unpaired: Vec<(usize, usize)>,
}

impl<'a> Search<'a> {
    fn new(allowed: &'a [Vec<usize>], rounds: usize) -> Self {
        let places = allowed.len();
        Self {
            allowed,
            opponent: vec![vec![None; places]; rounds],
            meeting: vec![vec![None; places]; places],
            unpaired: (0..rounds * places).map(|cell| (cell / places, cell % places)).collect(),
        }
    }

    fn run(mut self, rng: &mut Rng) -> Option<Vec<Matching>> {
        for _ in 0..STEPS_EACH * self.unpaired.len() {
            let Some(chosen) = rng.choice(0..self.unpaired.len()) else {
                let rounds = self.opponent.into_iter();
                return Some(
                    rounds.map(|it| matching::of_partners(it.into_iter().flatten())).collect(),
                );
            };
            let (round, one) = self.unpaired.swap_remove(chosen);
            if self.opponent[round][one].is_none() {
                self.give_game(round, one, rng)?;
            }
        }
        None
    }

    fn give_game(&mut self, round: usize, one: usize, rng: &mut Rng) -> Option<()> {
        let undoes_one_at_most = |&other: &usize| {
            self.opponent[round][other].is_none() || self.meeting[one][other].is_none()
        };
        let choices: Vec<_> =
            self.allowed[one].iter().copied().filter(undoes_one_at_most).collect();
        let other = rng.choice(choices)?;
        self.undo_game(self.meeting[one][other].unwrap_or(round), other);
        for (place, opponent) in [(one, other), (other, one)] {
            self.opponent[round][place] = Some(opponent);
            self.meeting[place][opponent] = Some(round);
        }
        Some(())
    }

    fn undo_game(&mut self, round: usize, one: usize) {
        let Some(other) = self.opponent[round][one] else { return };
        for (place, opponent) in [(one, other), (other, one)] {
            self.opponent[round][place] = None;
            self.meeting[place][opponent] = None;
            self.unpaired.push((round, place));
        }
    }
}
