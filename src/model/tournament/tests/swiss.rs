//! Pairing a Swiss and a round robin.

use fastrand::Rng;

use super::*;
use crate::model::tournament::pairing::swiss::{Candidate, pair_ahead};

const RESULTS: [GameResult; 8] = [
    RED_WINS,
    RED_WINS,
    RED_WINS,
    YELLOW_WINS,
    YELLOW_WINS,
    DRAW,
    GameResult::Absent(Side::Yellow),
    GameResult::Void,
];

fn swiss(players: usize, rounds: Option<u8>) -> Tournament {
    started(System::Swiss, players, rounds)
}

/// Asserts that nobody has met twice or had two byes, and gives the number of games.
fn count_games(tournament: &Tournament) -> usize {
    let (mut met, mut byes) = (HashSet::new(), HashSet::new());
    for round in &tournament.rounds {
        assert!(round.bye.is_none_or(|bye| byes.insert(bye)));
        let pairs = round.pairs.iter().map(|pair| (pair.seats.red, pair.seats.yellow));
        pairs.for_each(|(red, yellow)| assert!(met.insert((red.min(yellow), red.max(yellow)))));
    }
    met.len()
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
        tournament = advanced(&tournament);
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
    for players in 3..=System::Swiss.max_players() {
        let tournament = play_out(swiss(players, None), &mut rng, |candidates| {
            assert!(candidates.iter().all(|it| it.colours.balance.abs() <= 2), "{candidates:?}");
        });
        count_games(&tournament);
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
        let mut tournament = swiss(players, None);
        finish_round(&mut tournament, |_, _| RESULTS[rng.usize(2..4)]);
        let scores: Vec<Candidate> = tournament.candidates();
        let score = |index| scores.iter().find(|it| it.index == index).unwrap().score;
        tournament = advanced(&tournament);
        assert!(
            tournament.rounds[1]
                .pairs
                .iter()
                .all(|pair| score(pair.seats.red) == score(pair.seats.yellow))
        );
        while tournament.stage == Stage::Running {
            finish_round(&mut tournament, |_, _| RESULTS[rng.usize(2..4)]);
            tournament = advanced(&tournament);
        }
        assert!(tournament.standings()[0].score > tournament.standings()[1].score);
    }
}

/// What a round is judged by, most important first: lopsided colours, the bye's score, score gaps and
/// clashes of colour.
type Faults = [u32; 4];

fn faults(one: &Candidate, other: Option<&Candidate>) -> Option<Faults> {
    let Some(other) = other else { return (!one.had_bye).then_some([0, one.score, 0, 0]) };
    let lopsided = one.colours.balance.min(other.colours.balance) >= 2
        || one.colours.balance.max(other.colours.balance) <= -2;
    let due = |it: &Candidate| {
        (it.colours.last != 0).then_some({
            if it.colours.balance == 0 { it.colours.last < 0 } else { it.colours.balance < 0 }
        })
    };
    let weight = if one.colours.balance != 0 && other.colours.balance != 0 { 4 } else { 1 };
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
        play_out(swiss(players, Some(99)), &mut rng, |candidates| {
            let by_index = |index| candidates.iter().find(|it| it.index == index);
            let ours = pair_ahead(candidates, 1, &[]).filter(|_| candidates.len() > 1).map(
                |(round, _)| {
                    let pairs = round
                        .seats
                        .iter()
                        .map(|it| faults(by_index(it.red).unwrap(), by_index(it.yellow)));
                    let bye = round.bye.map(|bye| faults(by_index(bye).unwrap(), None));
                    pairs.chain(bye).map(Option::unwrap).fold([0; 4], sum)
                },
            );
            let best = brute_force(&candidates.iter().collect::<Vec<_>>())
                .filter(|_| candidates.len() > 1);
            assert_eq!(ours, best, "{candidates:?}");
            dead_ends += usize::from(best.is_none());
        });
    }
    assert!(dead_ends > 50);
}

#[test]
fn two_missed_first_moves_in_a_row_withdraw_a_player_and_two_apart_do_not() {
    let mut tournament = swiss(16, None);
    let apart = tournament.rounds[0].pairs.last().unwrap().seats.red;
    for misses in [[0, apart], [0, 0], [apart, apart]] {
        finish_round(&mut tournament, |red, yellow| {
            match [red, yellow].iter().position(|index| misses.contains(index)) {
                Some(side) => GameResult::Absent(Side::BOTH[side]),
                None => RESULTS[0],
            }
        });
        tournament = advanced(&tournament);
    }
    assert_eq!([0, apart].map(|index| tournament.entrants[index].withdrawn), [true, false]);
}

#[test]
fn it_takes_two_to_128_and_has_fewer_rounds_than_players() {
    let refusal = |players, action| act(&open(System::Swiss, players, None), user(0), action).err();
    assert_eq!(refusal(1, TournamentAction::Start), Some(Refusal::TooFewPlayers(2)));
    let full = act(&open(System::Swiss, 128, None), user(128), TournamentAction::Join);
    assert_eq!(full, Err(Refusal::TournamentFull(128)));
    assert_eq!(
        [swiss(4, Some(9)), swiss(33, None), swiss(33, Some(2))].map(|it| it.round_count()),
        [3, 6, 2]
    );
}

/// Plays every round at random with nobody leaving. Each round, one in `late` times, someone tries to join.
fn play_all(mut tournament: Tournament, late: u8, rng: &mut Rng) -> Tournament {
    while tournament.stage == Stage::Running {
        finish_round(&mut tournament, |_, _| RESULTS[rng.usize(..6)]);
        while rng.u8(..late) == 1 {
            let newcomer = user(tournament.entrants.len());
            tournament = act(&tournament, newcomer, TournamentAction::Join).unwrap_or(tournament);
        }
        tournament = advanced(&tournament);
    }
    count_games(&tournament);
    tournament
}

#[test]
fn with_nobody_withdrawing_every_announced_round_is_played() {
    let mut rng = Rng::with_seed(10);
    let small =
        (3..=12).flat_map(|players| (players / 2..players).map(move |rounds| (players, rounds)));
    let cases = small.cycle().take(1200).chain([(20, 19), (31, 30), (48, 47)]);
    for (number, (players, rounds)) in cases.enumerate() {
        let late = [1, 3][number / 40 % 2];
        let played = play_all(swiss(players.into(), Some(rounds)), late, &mut rng);
        assert_eq!(played.rounds.len(), usize::from(rounds), "case {number}: {played:?}");
    }
}

#[test]
fn in_a_round_robin_everyone_meets_once_with_even_colours() {
    let mut rng = Rng::with_seed(11);
    for players in (3..=20).chain([63, 64]) {
        let played = play_all(started(System::RoundRobin, players, None), 3, &mut rng);
        assert_eq!(count_games(&played), players * (players - 1) / 2);
        assert!(played.candidates().iter().all(|it| it.colours.balance.abs() <= 1), "{players}");
    }
}

#[test]
fn a_round_robin_goes_on_without_one_who_leaves_and_their_opponents_get_the_point() {
    let mut tournament = started(System::RoundRobin, 4, None);
    finish_round(&mut tournament, |_, _| DRAW);
    let leaver = tournament.entrants[0].player.unwrap();
    let tournament = advanced(&act(&tournament, leaver, TournamentAction::Withdraw).unwrap());
    assert_eq!((tournament.open_games().len(), tournament.sitting_out().len()), (1, 1));
    let played = play_all(tournament, 1, &mut Rng::with_seed(12));
    assert_eq!(count_games(&played), 6);
    assert_eq!(played.standings().iter().map(|it| it.score).sum::<u32>(), 12);
}

#[test]
fn people_join_or_come_back_until_half_the_rounds_are_played() {
    for (rounds, open_rounds) in [(1, 0), (2, 1), (3, 2), (4, 2), (5, 3)] {
        let mut tournament = swiss(12, Some(rounds));
        for round in 1..=rounds {
            let left = act(&tournament, user(1), TournamentAction::Withdraw).unwrap();
            let joined =
                [user(1), user(12)].map(|user| act(&left, user, TournamentAction::Join).err());
            assert_eq!(joined, [(round > open_rounds).then_some(Refusal::TooLateToJoin); 2]);
            finish_round(&mut tournament, |_, _| DRAW);
            tournament = advanced(&tournament);
        }
    }
    let late = act(&swiss(4, None), user(4), TournamentAction::Join).unwrap();
    assert_eq!(line_of(&late, 4).score, 1);
}

#[test]
fn one_who_comes_back_after_two_missed_first_moves_is_paired() {
    let mut tournament = swiss(32, Some(9));
    let absent = |red, yellow| match (red, yellow) {
        (0, _) => GameResult::Absent(Side::Red),
        (_, 0) => GameResult::Absent(Side::Yellow),
        _ => DRAW,
    };
    for _ in 0..2 {
        finish_round(&mut tournament, absent);
        tournament = advanced(&tournament);
    }
    assert!(tournament.entrants[0].withdrawn);
    tournament =
        act(&tournament, tournament.entrants[0].player.unwrap(), TournamentAction::Join).unwrap();
    finish_round(&mut tournament, absent);
    assert!(advanced(&tournament).rounds[3].entrants().any(|index| index == 0));
}

#[test]
fn a_first_move_is_missed_or_made_by_the_order_that_the_opening_gives() {
    let mut tournament = open(System::Swiss, 64, None);
    tournament.format.is_balanced = true;
    let tournament = act(&tournament, user(0), TournamentAction::Start).unwrap();
    let mut ids = (1..).map(GameId);
    let (tournament, games) = tournament.advanced(|| ids.next().unwrap(), START);
    let missed = |game: &crate::model::Game| {
        game.ended(crate::model::Ending::Unstarted { absent: game.position.turn() }, START)
    };
    let games: Vec<_> = games.iter().map(missed).collect();
    assert!(games.iter().any(|game| game.position.turn() == Side::Yellow));
    for (pair, game) in tournament.with_results(&games).rounds[0].pairs.iter().zip(&games) {
        let absent = game.position.turn();
        assert_eq!([absent, absent.other()].map(|it| pair.has_missed(it)), [Some(true), None]);
    }
}
