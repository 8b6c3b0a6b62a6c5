//! Rounds in which everyone meets once, by the circle method.

use super::Pairing;
use crate::rules::BySide;

/// How many rounds it takes for everyone to meet once.
pub fn cycle(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// A round, counted from 0, of two or more players. A second cycle has the first one's pairs, with
/// the colours swapped.
pub fn round(players: usize, round: usize) -> Pairing {
    let mut pairing = first_cycle(players, round % cycle(players));
    if round >= cycle(players) {
        pairing.seats = pairing.seats.into_iter().map(BySide::swapped).collect();
    }
    pairing
}

/// An odd number of them stand in a circle, and pair off to either side of the one whose turn it is.
/// That one meets the last player, or has the bye. Everyone's colours differ by one at most in the end.
fn first_cycle(players: usize, round: usize) -> Pairing {
    let circle = cycle(players);
    // Stepping half way round each time makes a player's colours alternate.
    let middle = round * circle.div_ceil(2) % circle;
    let across = |step: usize| BySide {
        red: (middle + step) % circle,
        yellow: (middle + circle - step) % circle,
    };
    let mut seats: Vec<_> = (1..=circle / 2).map(across).collect();
    if players == circle {
        return Pairing { seats, bye: Some(middle) };
    }
    let (red, yellow) = if round.is_multiple_of(2) { (middle, circle) } else { (circle, middle) };
    seats.push(BySide { red, yellow });
    Pairing { seats, bye: None }
}
