//! Swiss pairing as a minimum-cost perfect matching, which finds a legal round whenever one exists.

use crate::rules::{BySide, Side};

// Each cost outweighs any sum of those after it, over 64 pairs with scores of up to 254 half points.

/// Two players meet again, or one gets a second bye.
const ILLEGAL: i64 = 1 << 52;
/// Someone would play one colour three more times than the other.
const COLOUR_IMBALANCE: i64 = 1 << 44;
/// Per half point of the player who gets the bye.
const BYE: i64 = 1 << 34;
/// Multiplied by the square of the score difference, in half points.
const SCORE_GAP: i64 = 1 << 9;

/// A player to be paired.
#[derive(Clone, Debug, Default)]
pub struct Candidate {
    /// Their index among the entrants.
    pub index: usize,
    /// In half points.
    pub score: u32,
    pub opponents: Vec<usize>,
    /// Their colours, oldest first.
    pub sides: Vec<Side>,
    pub had_bye: bool,
}

/// A round's pairs, by the entrants' indexes.
pub struct Pairing {
    pub seats: Vec<BySide<usize>>,
    pub bye: Option<usize>,
}

impl Candidate {
    /// Games as Red minus games as Yellow.
    pub fn colour_balance(&self) -> i64 {
        self.sides.iter().map(|side| i64::from(side.sign())).sum()
    }

    /// A sort key: the player with the lower one should get Red.
    fn red_priority(&self) -> (i64, i8) {
        (self.colour_balance(), self.sides.last().map_or(0, |side| side.sign()))
    }
}

/// Returns the best legal round, or `None` if no legal round has a game. Ties follow the players' order.
pub fn pair(players: &[Candidate]) -> Option<Pairing> {
    // With an odd number, the last vertex is the bye.
    let count = players.len().next_multiple_of(2);
    let cost_at = |cell: usize| cost(players.get(cell / count), players.get(cell % count));
    let costs: Vec<i64> = (0..count * count).map(cost_at).collect();
    let mates = integer_blossom::min_weight_perfect_matching(&costs, count);
    let mut pairing = Pairing { seats: Vec::new(), bye: None };
    for (one, other) in mates.into_iter().enumerate().filter(|(one, other)| one < other) {
        if costs[one * count + other] >= ILLEGAL {
            return None;
        }
        match players.get(other) {
            Some(other) => pairing.seats.push(seats(&players[one], other)),
            None => pairing.bye = Some(players[one].index),
        }
    }
    (!pairing.seats.is_empty()).then_some(pairing)
}

/// The cost of pairing two players, or of giving one the bye.
fn cost(one: Option<&Candidate>, other: Option<&Candidate>) -> i64 {
    match (one, other) {
        (Some(one), Some(other)) if !one.opponents.contains(&other.index) => {
            SCORE_GAP * i64::from(one.score.abs_diff(other.score)).pow(2) + colour_cost(one, other)
        }
        (Some(alone), None) if !alone.had_bye => BYE * i64::from(alone.score),
        _ => ILLEGAL,
    }
}

/// The cost of pairing two players who are both due the same colour.
fn colour_cost(one: &Candidate, other: &Candidate) -> i64 {
    let (first, second) = (one.colour_balance(), other.colour_balance());
    let shared_imbalance =
        if first.signum() == second.signum() { first.abs().min(second.abs()) } else { 0 };
    match shared_imbalance {
        0 => i64::from(one.red_priority().cmp(&(0, 0)) == other.red_priority().cmp(&(0, 0))),
        1 => 4,
        _ => COLOUR_IMBALANCE,
    }
}

/// Red goes to whoever has had it less often, then to whoever did not have it last, then to `one`.
fn seats(one: &Candidate, other: &Candidate) -> BySide<usize> {
    let (red, yellow) =
        if other.red_priority() < one.red_priority() { (other, one) } else { (one, other) };
    BySide { red: red.index, yellow: yellow.index }
}
