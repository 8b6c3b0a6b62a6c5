//! Swiss pairing as a minimum-cost perfect matching, which finds a legal round whenever one exists.

use super::Pairing;
use super::colours::{self, Colours};
use super::lookahead::find_rounds;
use super::matching::{self, Matching};

// Each cost outweighs any sum of those after it, over 64 pairs with scores of up to 255 half points.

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
    pub colours: Colours,
    pub had_bye: bool,
}

/// Pairs a round, or returns `None` if no legal one is left. Ties follow the players' order.
///
/// It takes the best round, unless it finds no way to play all of `rounds_left` from there. Then it
/// takes the best that is part of a way, and `spare` is the way that it knew. It also returns the
/// spare rounds for the next time.
pub fn pair_ahead(
    players: &[Candidate],
    rounds_left: usize,
    spare: &[Pairing],
) -> Option<(Pairing, Vec<Pairing>)> {
    let field = Field(players);
    let best = matching::cheapest(field.places(), |pair| field.cost(pair));
    if !field.is_legal(&best) {
        return None;
    }
    let later = find_rounds(&field.allowed(&best), rounds_left - 1);
    let (round, later) = match later {
        Some(later) => (best, later),
        None => field.safe_round(rounds_left, spare).unwrap_or((best, Vec::new())),
    };
    Some((field.pairing(&round), later.iter().map(|round| field.pairing(round)).collect()))
}

/// The players by their places in the list. With an odd number, one more place stands for the bye.
#[derive(Clone, Copy)]
struct Field<'a>(&'a [Candidate]);

impl Field<'_> {
    fn places(self) -> usize {
        self.0.len().next_multiple_of(2)
    }

    /// The cost of pairing two players, or of giving one the bye.
    fn cost(self, [one, other]: [usize; 2]) -> i64 {
        match (self.0.get(one.min(other)), self.0.get(one.max(other))) {
            _ if one == other => ILLEGAL,
            (Some(one), Some(other)) if !one.opponents.contains(&other.index) => {
                let colours = one.colours.clash(other.colours).unwrap_or(COLOUR_IMBALANCE);
                SCORE_GAP * i64::from(one.score.abs_diff(other.score)).pow(2) + colours
            }
            (Some(alone), None) if !alone.had_bye => BYE * i64::from(alone.score),
            _ => ILLEGAL,
        }
    }

    fn is_legal(self, round: &Matching) -> bool {
        let mut places = round.concat();
        places.sort_unstable();
        places.into_iter().eq(0..self.places()) && round.iter().all(|&it| self.cost(it) < ILLEGAL)
    }

    /// Whom each place may meet after a round.
    fn allowed(self, round: &[[usize; 2]]) -> Vec<Vec<usize>> {
        let may_meet = |one: usize, other: usize| {
            self.cost([one, other]) < ILLEGAL && !round.contains(&[one.min(other), one.max(other)])
        };
        let opponents = |one| (0..self.places()).filter(|&other| may_meet(one, other)).collect();
        (0..self.places()).map(opponents).collect()
    }

    /// The best round in a way to play all that are left, and the other rounds of that way.
    fn safe_round(self, left: usize, spare: &[Pairing]) -> Option<(Matching, Vec<Matching>)> {
        let known: Option<Vec<_>> = spare.iter().map(|round| self.matching(round)).collect();
        let found = find_rounds(&self.allowed(&[]), left);
        let cost = |round: &Matching| round.iter().map(|&pair| self.cost(pair)).sum::<i64>();
        let mut ways: Vec<_> =
            known.into_iter().chain(found).filter(|it| it.len() == left).collect();
        for way in &mut ways {
            way.sort_by_cached_key(cost);
        }
        let mut way = ways.into_iter().min_by_key(|way| way.first().map(cost))?.into_iter();
        Some((way.next()?, way.collect()))
    }

    fn pairing(self, round: &Matching) -> Pairing {
        let player = |place: usize| self.0.get(place).map(|it| (it.index, it.colours));
        let mut pairing = Pairing::default();
        for &[one, other] in round {
            match player(one).zip(player(other)) {
                Some((one, other)) => pairing.seats.push(colours::seats(one, other)),
                None => pairing.bye = player(one).map(|(index, _)| index),
            }
        }
        pairing
    }

    /// `None` if someone has come or gone since the round was planned. One latecomer can take the
    /// place of the bye.
    fn matching(self, round: &Pairing) -> Option<Matching> {
        let place = |index: usize| self.0.iter().position(|it| it.index == index);
        let games = round.seats.iter().map(|it| Some([place(it.red)?, place(it.yellow)?]));
        let mut pairs: Matching = games.collect::<Option<_>>()?;
        let left: Vec<_> =
            (0..self.places()).filter(|it| !pairs.as_flattened().contains(it)).collect();
        pairs.extend(<[usize; 2]>::try_from(left));
        for pair in &mut pairs {
            pair.sort_unstable();
        }
        self.is_legal(&pairs).then_some(pairs)
    }
}
