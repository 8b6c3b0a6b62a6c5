//! An arena's scores and pairing, with real games.

use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::model::{Action, Game, OfferKind};
use crate::rules::BySide;

/// An arena with its games in play, and the time.
struct Evening {
    arena: Tournament,
    games: Vec<Game>,
    now: Timestamp,
}

impl Evening {
    fn new(players: usize) -> Self {
        let open = open(System::Arena { minutes: 30 }, players, None);
        let arena = act(&open, user(0), TournamentAction::Start).unwrap();
        let mut evening = Self { arena, games: Vec::new(), now: START };
        evening.wait(0);
        evening
    }

    /// Lets time pass, does what is then due, and gives the new games.
    fn wait(&mut self, seconds: u64) -> Vec<Game> {
        self.now = self.now + Duration::from_secs(seconds);
        self.arena = self.arena.clone().with_results(&self.games);
        self.games.retain(Game::is_live);
        let before = self.games.len();
        for step in 0.. {
            assert!(self.arena.is_valid() && step < 5);
            if self.arena.next_change_at().is_none_or(|at| self.now < at) {
                break;
            }
            let (next, games) = self.arena.advanced(|| GameId(fastrand::u64(..)), self.now);
            self.arena = next;
            self.games.extend(games.iter().map(|game| game.with_board_posted(self.now)));
        }
        self.games[before..].to_vec()
    }

    fn play(&mut self, game: usize, moves: &str) {
        for column in moves.chars().map(|digit| digit.to_digit(10).unwrap().into()) {
            self.apply(game, self.games[game].position.turn(), Action::Drop(column));
        }
    }

    fn apply(&mut self, game: usize, side: Side, action: Action) {
        let game = &mut self.games[game];
        *game = game.after(game.person(side).unwrap(), action, self.now).unwrap();
    }

    /// In an arena of two, ends the game for the first player, and gives their points.
    fn result(&mut self, moves: &str, outcome: char) -> u32 {
        let own = self.games[0].side_of(user(0)).unwrap();
        self.play(0, moves);
        match outcome {
            'w' => self.apply(0, own.other(), Action::Resign),
            'l' => self.apply(0, own, Action::Resign),
            _ => Side::BOTH.into_iter().for_each(|side| {
                self.apply(0, side, Action::Offer { kind: OfferKind::Draw, revision: None });
            }),
        }
        self.wait(10);
        self.points(user(0))
    }

    fn points(&self, player: UserId) -> u32 {
        self.arena.standings().iter().find(|it| it.entrant.player == Some(player)).unwrap().score
            / 2
    }

    fn act(&mut self, player: UserId, action: TournamentAction) -> Result<(), Refusal> {
        self.arena = self.arena.after(player, false, action, self.now)?;
        Ok(())
    }
}

#[test]
fn points_double_after_two_wins_until_a_game_is_not_won() {
    let mut evening = Evening::new(2);
    let points: Vec<u32> =
        "wwwwdwwlwd".chars().map(|it| evening.result("1122336655", it)).collect();
    assert_eq!(points, [2, 4, 8, 12, 14, 16, 18, 18, 20, 21]);
}

#[test]
fn a_draw_agreed_in_the_first_ten_moves_scores_nothing_and_ends_a_streak() {
    let mut evening = Evening::new(2);
    let ten = "1122336655";
    let games = [(ten, 'w'), (ten, 'w'), (&ten[..9], 'd'), (ten, 'w'), (ten, 'd')];
    assert_eq!(games.map(|(moves, outcome)| evening.result(moves, outcome)), [2, 4, 4, 6, 7]);
}

#[test]
fn a_game_given_up_early_builds_no_streak_and_its_loser_waits_twice_as_long_each_time() {
    let mut evening = Evening::new(2);
    for (points, wait) in [(2, 30), (4, 60), (6, 120), (8, 240)] {
        assert_eq!(evening.result("112233665", 'w'), points);
        evening.act(user(1), TournamentAction::Pause).unwrap();
        evening.act(user(1), TournamentAction::Join).unwrap();
        assert!(evening.wait(wait - 10).is_empty());
        assert_eq!(evening.wait(2).len(), 1);
    }
}

#[test]
fn nobody_waits_for_someone_who_sits_out() {
    let mut evening = Evening::new(4);
    evening.apply(0, Side::Red, Action::Resign);
    evening.act(evening.games[0].person(Side::Yellow).unwrap(), TournamentAction::Pause).unwrap();
    evening.play(1, "1212121");
    assert_eq!(evening.wait(6).len(), 1);
}

#[test]
fn points_from_forfeits_alone_win_no_medal() {
    let mut evening = Evening::new(2);
    evening.play(0, "4");
    let game = &mut evening.games[0];
    let red = game.person(Side::Red).unwrap();
    *game = game.at_deadline(Duration::ZERO, game.clock.due).unwrap();
    evening.wait(1800);
    assert_eq!((evening.points(red), evening.arena.stage), (2, Stage::Finished));
    assert!(evening.arena.standings().iter().all(|it| !it.has_medal));
}

#[test]
fn a_first_move_has_a_minute_and_missing_it_pauses_that_player() {
    let mut evening = Evening::new(2);
    let BySide { red, yellow } = evening.games[0].seats.people().unwrap();
    assert_eq!(evening.games[0].clock.due.since(START).as_secs(), 60);
    evening.play(0, "4");
    assert_eq!(
        (evening.games[0].clock.due.since(START).as_secs(), evening.games[0].warning_at()),
        (60, None)
    );
    evening.games[0] =
        evening.games[0].at_deadline(Duration::ZERO, evening.games[0].clock.due).unwrap();
    assert!(evening.wait(90).is_empty());
    assert_eq!([red, yellow].map(|player| evening.points(player)), [2, 0]);
    assert_eq!(evening.act(red, TournamentAction::Join), Err(Refusal::AlreadyEntered));
    evening.act(yellow, TournamentAction::Join).unwrap();
    assert_eq!(evening.wait(2)[0].seats.people(), Some(BySide { red: yellow, yellow: red }));
}

#[test]
fn in_blitz_the_minute_for_a_first_move_costs_none_of_the_three() {
    let mut open = open(System::Arena { minutes: 5 }, 2, None);
    open.format.time_control = TimeControl::Blitz;
    let mut evening = Evening {
        arena: act(&open, user(0), TournamentAction::Start).unwrap(),
        games: vec![],
        now: START,
    };
    evening.wait(0);
    for (wait, due) in [(10, 60), (20, 172)] {
        evening.wait(wait);
        evening.play(0, "4");
        assert_eq!(evening.games[0].clock.due.since(evening.now).as_secs(), due);
    }
    assert_eq!(evening.games[0].clock.banked().as_secs(), 162);
}

#[test]
fn when_time_is_up_the_standings_freeze() {
    let mut evening = Evening::new(2);
    evening.result("1122336655", 'w');
    evening.play(0, "12");
    evening.wait(30 * 60);
    let frozen = evening.arena.standings();
    assert!(evening.arena.stage == Stage::Finished && frozen[0].has_medal);
    assert_eq!(evening.arena.forced_ending(&evening.games[0]), None);
    evening.play(0, "12121");
    let noted = evening.arena.with_standing(&evening.games[0]).unwrap();
    assert!(noted.terms.tournament.unwrap().standing.unwrap().is_too_late);
    assert!(evening.wait(10).is_empty() && evening.arena.open_games().is_empty());
    assert_eq!(evening.arena.standings(), frozen);
}

#[test]
fn whoever_has_waited_longest_goes_first_and_meets_someone_near_their_place() {
    let mut evening = Evening::new(5);
    let is_playing = |games: &[Game], player| games.iter().any(|it| it.side_of(player).is_some());
    let left_out = (0..5).map(user).find(|&it| !is_playing(&evening.games, it)).unwrap();
    let winners: HashSet<_> =
        evening.games.iter().map(|it| it.person(Side::Red).unwrap()).collect();
    (0..2).for_each(|game| evening.play(game, "1212121"));
    assert!(evening.wait(1).is_empty());
    let games = evening.wait(1);
    assert!(games.len() == 2 && is_playing(&games, left_out));
    assert!(games.iter().any(|game| game.seated().collect::<HashSet<_>>() == winners));
}

#[test]
fn in_a_crowd_nobody_waits_ten_seconds_or_meets_twice_running_and_colours_balance() {
    let mut rng = Rng::with_seed(13);
    for players in [3, 4, 7, 30, 100] {
        let mut evening = Evening::new(players);
        let (mut last_opponent, mut crowded_for) = (HashMap::new(), HashMap::<UserId, u32>::new());
        while evening.arena.stage == Stage::Running && evening.now < START + Duration::from_mins(10)
        {
            for game in (0..evening.games.len()).filter(|_| rng.u8(..20) == 0).collect::<Vec<_>>() {
                evening.play(game, rng.choice(["1212121", "12123232"]).unwrap());
            }
            let new = evening.wait(1);
            let is_free =
                |&it: &UserId| evening.games.iter().all(|game| game.side_of(it).is_none());
            let free: Vec<_> = (0..players).map(user).filter(is_free).collect();
            for BySide { red, yellow } in new.iter().filter_map(|game| game.seats.people()) {
                let met = [last_opponent.insert(red, yellow), last_opponent.insert(yellow, red)];
                assert!(met != [Some(yellow), Some(red)] || free.is_empty() && new.len() == 1);
            }
            crowded_for.retain(|player, _| free.len() > 1 && free.contains(player));
            for player in free {
                *crowded_for.entry(player).or_default() += 1;
            }
            assert!(
                crowded_for.values().all(|&seconds| seconds <= 8),
                "{players}: {crowded_for:?}"
            );
        }
        let balances = serde_json::to_value(&evening.arena.arena.tallies).unwrap();
        let balances = balances
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["colours"]["balance"].as_i64().unwrap());
        assert!(balances.map(i64::abs).max() <= Some(3), "{players}");
    }
}

#[test]
fn it_takes_two_to_256() {
    let arena = |players| open(System::Arena { minutes: 5 }, players, None);
    assert_eq!(act(&arena(1), user(0), TournamentAction::Start), Err(Refusal::TooFewPlayers(2)));
    assert_eq!(
        act(&arena(256), user(256), TournamentAction::Join),
        Err(Refusal::TournamentFull(256))
    );
    assert_eq!(Evening::new(256).games.len(), 128);
}
