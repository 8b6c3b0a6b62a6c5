use std::num::NonZeroU64;

use fastrand::Rng;

use super::pairing::{self, Candidate};
use super::rounds::GameResult;
use super::*;
use crate::model::GameId;
use crate::rules::{Outcome, Side};

const RESULTS: [GameResult; 8] = [
    GameResult::Played(Outcome::Win(Side::Red)),
    GameResult::Played(Outcome::Win(Side::Red)),
    GameResult::Played(Outcome::Win(Side::Red)),
    GameResult::Played(Outcome::Win(Side::Yellow)),
    GameResult::Played(Outcome::Win(Side::Yellow)),
    GameResult::Played(Outcome::Draw),
    GameResult::Absent(Side::Yellow),
    GameResult::Void,
];

fn user(number: usize) -> UserId {
    UserId(NonZeroU64::MIN.saturating_add(number as u64))
}

fn open(players: usize, rounds: Option<u8>) -> Tournament {
    let place =
        Place { guild: Some(GuildId(NonZeroU64::MIN)), channel: ChannelId(NonZeroU64::MIN) };
    let format = Format {
        name: None,
        rounds,
        time_control: TimeControl::FiveMinutes,
        language: Language::default(),
    };
    let empty = Tournament::new(TournamentId(7), place, user(0), format, Timestamp(0)).unwrap();
    (0..players).fold(empty, |tournament, number| {
        tournament.after(user(number), false, TournamentAction::Join).unwrap()
    })
}

fn started(players: usize, rounds: Option<u8>) -> Tournament {
    with_next_round(&open(players, rounds).after(user(0), false, TournamentAction::Start).unwrap())
}

fn with_next_round(tournament: &Tournament) -> Tournament {
    assert!(tournament.is_between_rounds() && tournament.is_valid());
    tournament.with_next_round(|| GameId(0), Timestamp(0))
}

fn finish_round(tournament: &mut Tournament, mut result: impl FnMut(usize, usize) -> GameResult) {
    for pair in &mut tournament.rounds.last_mut().unwrap().pairs {
        pair.result = Some(result(pair.seats.red, pair.seats.yellow));
    }
}

/// Plays at random, with withdrawals, and passes the players to `check` before each pairing.
fn play_out(
    mut tournament: Tournament,
    rng: &mut Rng,
    mut check: impl FnMut(&[Candidate]),
) -> Tournament {
    while tournament.stage == Stage::Running {
        finish_round(&mut tournament, |_, _| rng.choice(RESULTS).unwrap());
        tournament.entrants.iter_mut().for_each(|entrant| entrant.withdrawn |= rng.u8(..25) == 0);
        check(&tournament.candidates());
        tournament = with_next_round(&tournament);
        let playing =
            (0..tournament.entrants.len()).filter(|&index| !tournament.entrants[index].withdrawn);
        let mut paired: Vec<usize> = tournament.rounds.last().unwrap().entrants().collect();
        paired.sort_unstable();
        assert!(tournament.stage == Stage::Finished || playing.eq(paired));
    }
    tournament
}

#[test]
fn at_every_size_nobody_meets_twice_or_has_two_byes_and_colours_balance() {
    let mut rng = Rng::with_seed(7);
    for players in PLAYERS {
        let tournament = play_out(started(players, None), &mut rng, |candidates| {
            assert!(candidates.iter().all(|it| it.colour_balance().abs() <= 2), "{candidates:?}");
        });
        let mut met = HashSet::new();
        let mut byes = HashSet::new();
        for round in &tournament.rounds {
            assert!(round.bye.is_none_or(|bye| byes.insert(bye)));
            let pairs = round.pairs.iter().map(|pair| (pair.seats.red, pair.seats.yellow));
            pairs.for_each(|(red, yellow)| assert!(met.insert((red.min(yellow), red.max(yellow)))));
        }
        assert!(
            1 << tournament.round_count() >= players && 1 << tournament.round_count() < 2 * players
        );
        assert!(players < 8 || tournament.rounds.len() == tournament.round_count());
    }
}

#[test]
fn with_no_draws_a_power_of_two_pairs_equal_scores_in_round_two_and_has_one_winner() {
    let mut rng = Rng::with_seed(8);
    for players in [4, 8, 16, 32, 64, 128] {
        let mut tournament = started(players, None);
        finish_round(&mut tournament, |_, _| RESULTS[rng.usize(2..4)]);
        let scores: Vec<Candidate> = tournament.candidates();
        let score = |index| scores.iter().find(|it| it.index == index).unwrap().score;
        tournament = with_next_round(&tournament);
        assert!(
            tournament.rounds[1]
                .pairs
                .iter()
                .all(|pair| score(pair.seats.red) == score(pair.seats.yellow))
        );
        while tournament.stage == Stage::Running {
            finish_round(&mut tournament, |_, _| RESULTS[rng.usize(2..4)]);
            tournament = with_next_round(&tournament);
        }
        assert!(tournament.standings()[0].score > tournament.standings()[1].score);
    }
}

/// What a round is judged by, most important first: lopsided colours, the bye's score, score gaps and
/// clashes of colour.
type Faults = [u32; 4];

fn faults(one: &Candidate, other: Option<&Candidate>) -> Option<Faults> {
    let Some(other) = other else { return (!one.had_bye).then_some([0, one.score, 0, 0]) };
    let lopsided = one.colour_balance().min(other.colour_balance()) >= 2
        || one.colour_balance().max(other.colour_balance()) <= -2;
    let due = |it: &Candidate| {
        it.sides.last().map(|last| {
            if it.colour_balance() == 0 { *last == Side::Yellow } else { it.colour_balance() < 0 }
        })
    };
    let weight = if one.colour_balance() != 0 && other.colour_balance() != 0 { 4 } else { 1 };
    let clash = weight * u32::from(due(one) == due(other) && !lopsided);
    (!one.opponents.contains(&other.index)).then_some([
        lopsided.into(),
        0,
        one.score.abs_diff(other.score).pow(2),
        clash,
    ])
}

fn sum(a: Faults, b: Faults) -> Faults {
    std::array::from_fn(|rule| a[rule] + b[rule])
}

/// Returns the lowest cost of any legal round, by brute force.
fn brute_force(players: &[&Candidate]) -> Option<Faults> {
    let Some((first, rest)) = players.split_first() else { return Some([0; 4]) };
    let with = |place: usize| {
        let others = [&rest[..place], &rest[place + 1..]].concat();
        Some(sum(faults(first, Some(rest[place]))?, brute_force(&others)?))
    };
    let alone =
        (players.len() % 2 == 1).then(|| Some(sum(faults(first, None)?, brute_force(rest)?)));
    (0..rest.len()).map(with).chain(alone).flatten().min()
}

#[test]
fn small_rounds_are_as_good_as_brute_force_and_fail_only_when_it_does() {
    let mut rng = Rng::with_seed(9);
    let mut dead_ends = 0;
    for players in (3..=9).cycle().take(350) {
        play_out(started(players, Some(99)), &mut rng, |candidates| {
            let by_index = |index| candidates.iter().find(|it| it.index == index);
            let ours = pairing::pair(candidates).map(|round| {
                let pairs = round
                    .seats
                    .iter()
                    .map(|it| faults(by_index(it.red).unwrap(), by_index(it.yellow)));
                let bye = round.bye.map(|bye| faults(by_index(bye).unwrap(), None));
                pairs.chain(bye).map(Option::unwrap).fold([0; 4], sum)
            });
            let best = brute_force(&candidates.iter().collect::<Vec<_>>())
                .filter(|_| candidates.len() > 1);
            assert_eq!(ours, best, "{candidates:?}");
            dead_ends += usize::from(best.is_none());
        });
    }
    assert!(dead_ends > 50);
}

#[test]
fn a_bye_scores_one_and_buchholz_breaks_ties() {
    let mut tournament = started(5, Some(2));
    let first = tournament.rounds[0].pairs.clone();
    let bye = tournament.rounds[0].bye.unwrap();
    finish_round(
        &mut tournament,
        |red, _| if red == first[0].seats.red { RESULTS[0] } else { RESULTS[5] },
    );
    let line = |index: usize| {
        let found = tournament
            .standings()
            .into_iter()
            .find(|it| it.entrant == tournament.entrants[index])
            .unwrap();
        (found.place, found.score, found.buchholz)
    };
    assert_eq!(
        [bye, first[0].seats.red, first[0].seats.yellow].map(line),
        [(1, 2, 0), (1, 2, 0), (5, 0, 2)]
    );
    assert_eq!([first[1].seats.red, first[1].seats.yellow].map(line), [(3, 1, 1); 2]);
}

#[test]
fn two_missed_first_moves_in_a_row_withdraw_a_player_and_two_apart_do_not() {
    let mut tournament = started(16, None);
    let apart = tournament.rounds[0].pairs.last().unwrap().seats.red;
    for misses in [[0, apart], [0, 0], [apart, apart]] {
        finish_round(&mut tournament, |red, yellow| {
            match [red, yellow].iter().position(|index| misses.contains(index)) {
                Some(side) => GameResult::Absent(Side::BOTH[side]),
                None => RESULTS[0],
            }
        });
        tournament = with_next_round(&tournament);
    }
    assert_eq!([0, apart].map(|index| tournament.entrants[index].withdrawn), [true, false]);
}

#[test]
fn it_takes_three_to_128_and_has_fewer_rounds_than_players() {
    assert_eq!(
        open(2, None).after(user(0), false, TournamentAction::Start),
        Err(Refusal::TooFewPlayers)
    );
    assert_eq!(
        open(128, None).after(user(128), false, TournamentAction::Join),
        Err(Refusal::TournamentFull)
    );
    assert_eq!(
        [started(4, Some(9)), started(33, None), started(33, Some(2))].map(|it| it.round_count()),
        [3, 6, 2]
    );
}
