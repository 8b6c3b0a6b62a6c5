//! Places, tie-breaks and medals.

use super::*;

fn medals(tournament: &Tournament) -> Vec<(usize, Option<UserId>)> {
    assert_eq!(tournament.stage, Stage::Finished);
    let standings = tournament.standings().into_iter().filter(|it| it.has_medal);
    standings.map(|it| (it.place, it.entrant.player)).collect()
}

#[test]
fn a_bye_scores_one_and_a_tie_break_shows_only_where_it_broke_a_tie() {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(15), HashSet::new());
    let mut tournament = started(System::Swiss, 12, Some(5));
    while tournament.stage == Stage::Running {
        finish_round(&mut tournament, |_, _| rng.choice([RED_WINS, YELLOW_WINS, DRAW]).unwrap());
        let all = tournament.standings();
        for line in &all {
            let is_split = all.iter().any(|it| it.score == line.score && it.place != line.place);
            assert_eq!(line.tie_break.is_some(), is_split, "{all:#?}");
            seen.insert(is_split);
        }
        tournament = advanced(&tournament);
    }
    assert_eq!(seen.len(), 2);
    let odd = started(System::Swiss, 5, None);
    assert_eq!(line_of(&odd, odd.rounds[0].bye.unwrap()).score, 2);
}

#[test]
fn one_who_takes_the_bye_and_withdraws_has_no_medal() {
    let mut tournament = started(System::Swiss, 3, None);
    let Round { pairs, bye, .. } = tournament.rounds[0].clone();
    let [bye, red, yellow] = [bye.unwrap(), pairs[0].seats.red, pairs[0].seats.yellow]
        .map(|it| tournament.entrants[it].player);
    finish_round(&mut tournament, |_, _| DRAW);
    let finished = advanced(&act(&tournament, bye.unwrap(), TournamentAction::Withdraw).unwrap());
    let winners: HashSet<_> =
        medals(&finished).into_iter().filter(|it| it.0 == 1).map(|it| it.1).collect();
    assert_eq!(winners, HashSet::from([red, yellow]));
}

#[test]
fn of_four_who_never_move_nobody_scores() {
    let mut tournament = started(System::Swiss, 4, None);
    while tournament.stage == Stage::Running {
        finish_round(&mut tournament, |_, _| GameResult::Absent(Side::Red));
        tournament = advanced(&tournament);
    }
    assert_eq!(medals(&tournament), []);
    assert!(tournament.standings().iter().all(|it| it.score == 0));
}

#[test]
fn a_forfeit_scores_once_its_winner_has_moved() {
    let mut tournament = started(System::Swiss, 4, None);
    let yellow = tournament.rounds[0].pairs[0].seats.yellow;
    finish_round(&mut tournament, |_, _| GameResult::Absent(Side::Red));
    tournament = advanced(&tournament);
    assert_eq!(line_of(&tournament, yellow).score, 0);
    finish_round(&mut tournament, |_, _| DRAW);
    assert_eq!(line_of(&tournament, yellow).score, 3);
}

#[test]
fn a_winner_who_deletes_their_data_makes_nobody_else_the_winner() {
    let mut tournament = started(System::Swiss, 4, None);
    while tournament.stage == Stage::Running {
        finish_round(&mut tournament, |_, _| RED_WINS);
        tournament = advanced(&tournament);
    }
    let erased = tournament.without(medals(&tournament)[0].1.unwrap());
    assert!(erased.is_valid() && Results::of(&erased).unwrap().winners.is_empty());
    assert_eq!(medals(&erased)[1..], medals(&tournament)[1..]);
}
