use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::model::{ChannelId, GuildId, Refusal};
use crate::rules::{BySide, Move, Outcome, Side};

const ALICE: UserId = UserId(std::num::NonZeroU64::MIN);
const BOB: UserId = UserId(ALICE.0.saturating_add(1));
const CAROL: UserId = UserId(ALICE.0.saturating_add(2));
const DRAW: Action = Action::Offer { kind: OfferKind::Draw, revision: None };
const UNDO: Action = Action::Offer { kind: OfferKind::Undo, revision: None };

fn at(seconds: u64) -> Timestamp {
    Timestamp(seconds * 1000)
}

/// Alice's challenge, made at second 0.
fn challenge(yellow: Option<Player>, time_control: TimeControl, rated: bool) -> Game {
    let place = Place { guild: Some(GuildId(ALICE.0)), channel: ChannelId(ALICE.0) };
    let seats = BySide { red: Some(Player::Person(ALICE)), yellow };
    let language = Language::default();
    let setup = GameSetup {
        is_balanced: false,
        games: None,
        seats,
        starter: Side::Red,
        variant: Variant::Classic,
        time_control,
        rated,
        language,
        is_without_bot: false,
    };
    Game::new(place, GameId(1), setup, at(0))
}

/// A casual game between Alice and Bob, with these columns played at second 0.
fn game(time_control: TimeControl, columns: &[i64]) -> Game {
    let turns = columns.iter().zip([ALICE, BOB].into_iter().cycle());
    turns
        .fold(challenge(Some(Player::Person(BOB)), time_control, false), |game, (&column, user)| {
            act(&game, user, Action::Drop(column))
        })
}

#[track_caller]
fn act(game: &Game, user: UserId, action: Action) -> Game {
    game.after(user, action, at(0)).unwrap()
}

fn answer(game: &Game, kind: OfferKind, accept: bool) -> Action {
    Action::Answer { kind, revision: game.revision, accept }
}

#[test]
fn a_challenge_begins_with_the_opponents_move_or_ends_unplayed() {
    assert!(
        game(TimeControl::FiveMinutes, &[4]).is_challenge()
            && !game(TimeControl::FiveMinutes, &[4, 4]).is_challenge()
    );
    let joined = act(&challenge(None, TimeControl::FiveMinutes, true), CAROL, Action::Join);
    assert_eq!(joined.side_of(CAROL), Some(Side::Yellow));
    assert_eq!(joined.phase.offers().last_event(), Some(TurnEvent::Began));
    for (user, action, ending) in
        [(BOB, Action::Decline, Ending::Declined), (ALICE, Action::Cancel, Ending::Cancelled)]
    {
        assert_eq!(
            act(&game(TimeControl::FiveMinutes, &[]), user, action).phase.ending(),
            Some(ending)
        );
    }
}

#[test]
fn a_column_accepts_a_challenge_and_is_played_only_in_turn_on_the_board_that_was_seen() {
    let click = |revision| Action::Play { choice: Move::from_number(2).unwrap(), revision };
    for (columns, action, moves) in [
        (&[][..], Action::Accept, "-"),
        (&[], Action::Drop(2), "-"),
        (&[], click(0), "-"),
        (&[1], click(0), "1"),
        (&[1], click(1), "12"),
    ] {
        let accepted = act(&game(TimeControl::FiveMinutes, columns), BOB, action);
        assert!(accepted.is_live() && !accepted.is_challenge());
        assert_eq!(accepted.position.to_moves(), moves);
    }
}

#[test]
fn a_warning_is_due_once_a_turn_and_a_ping_lasts_until_its_player_moves() {
    let due = |time_control| game(time_control, &[1, 2]).warning_at();
    assert_eq!(TimeControl::ALL.map(due), [None, Some(at(240)), Some(at(22 * 3600)), None]);
    let before = game(TimeControl::FiveMinutes, &[1, 2]);
    let ping = SentPing::new(&before, Side::Red, true, Some(MessageId(ALICE.0)));
    let warned = before.with_ping(ping).unwrap();
    assert_eq!(warned.warning_at(), None);
    assert_eq!(act(&warned, BOB, DRAW).clock.ping_messages.red, Some(MessageId(ALICE.0)));
    let moved = act(&warned, ALICE, Action::Drop(3));
    assert_eq!(moved.clock.ping_messages.red, None);
    assert_eq!((moved.warning_at(), moved.with_ping(ping)), (Some(at(240)), Err(Refusal::Stale)));
}

#[test]
fn each_wrong_action_has_its_own_refusal() {
    let stale = Action::Play { choice: Move::from_number(1).unwrap(), revision: 1 };
    for (columns, user, action, refusal) in [
        (&[][..], ALICE, Action::Accept, Refusal::OnlyChallenged),
        (&[], BOB, Action::Resign, Refusal::NotAccepted),
        (&[], BOB, Action::Cancel, Refusal::OnlyStarter),
        (&[], ALICE, Action::Decline, Refusal::OnlyChallenged),
        (&[], CAROL, Action::Join, Refusal::SeatTaken),
        (&[1, 1], BOB, Action::Drop(1), Refusal::NotYourTurn),
        (&[1, 1], CAROL, Action::Drop(1), Refusal::NotYourGame),
        (&[1, 1], ALICE, Action::Drop(8), Refusal::NoSuchColumn { width: 7 }),
        (&[1, 1], ALICE, stale, Refusal::Stale),
        (&[1; 6], ALICE, Action::Drop(1), Refusal::ColumnFull),
        (&[1, 2, 1, 2, 1, 2, 1], BOB, Action::Resign, Refusal::GameOver),
    ] {
        assert_eq!(
            game(TimeControl::FiveMinutes, columns).after(user, action, at(0)),
            Err(refusal)
        );
    }
}

#[test]
fn an_offer_needs_the_opponents_consent_and_lapses_with_a_move() {
    let offered = act(&game(TimeControl::FiveMinutes, &[1, 2]), ALICE, DRAW);
    let accept = answer(&offered, OfferKind::Draw, true);
    assert_eq!(offered.after(ALICE, accept, at(0)), Err(Refusal::OwnOffer));
    assert_eq!(offered.after(BOB, UNDO, at(0)), Err(Refusal::AnswerFirst));
    assert_eq!(act(&offered, BOB, accept).phase.ending(), Some(Ending::DrawAgreed));
    assert_eq!(act(&offered, BOB, DRAW).phase.ending(), Some(Ending::DrawAgreed));
    let declined = act(&offered, BOB, answer(&offered, OfferKind::Draw, false));
    assert_eq!(declined.after(ALICE, DRAW, at(0)), Err(Refusal::AlreadyOffered));
    let moved = act(&offered, ALICE, Action::Drop(3));
    assert_eq!(moved.after(BOB, accept, at(0)), Err(Refusal::OfferLapsed));
}

#[test]
fn an_undo_takes_back_the_players_move_and_any_reply() {
    for (user, opponent, left) in [(ALICE, BOB, "12"), (BOB, ALICE, "1")] {
        let asked = act(&game(TimeControl::FiveMinutes, &[1, 2, 3]), user, UNDO);
        let undone = act(&asked, opponent, answer(&asked, OfferKind::Undo, true));
        assert_eq!((undone.position.to_moves().as_str(), undone.revision), (left, 4));
    }
}

#[test]
fn a_rematch_needs_both_players_within_five_minutes() {
    let asked = act(
        &act(&game(TimeControl::FiveMinutes, &[1, 2]), BOB, Action::Resign),
        BOB,
        Action::Rematch,
    );
    let state = |second| asked.after(ALICE, Action::Rematch, at(second)).unwrap().rematch_state();
    assert_eq!(state(300), Some(Rematch::Agreed));
    assert_eq!(state(301), Some(Rematch::Wanted { by: Side::Red, at: at(301) }));
    assert_eq!(
        rematches::rematch(&asked, GameId(2), GameId(3), at(0)).side_of(BOB),
        Some(Side::Red)
    );
}

#[test]
fn a_match_ends_ten_minutes_after_a_game_unless_downtime_puts_that_back() {
    let mut first = game(TimeControl::ThirtySeconds, &[1, 2]);
    first.terms.in_match = Some(Match::new(2));
    let ended = act(&first, BOB, Action::Resign);
    let pressed = |second| ended.after(ALICE, Action::NextGame, at(second)).unwrap();
    assert_eq!(pressed(600).rematch_state(), Some(Rematch::Agreed));
    assert_eq!(pressed(601).match_state(), Some(MatchState::Unfinished));
    let due = |downtime| ended.at_end_of_break(Duration::from_secs(downtime), at(605));
    assert_eq!(due(5).match_state(), Some(MatchState::Unfinished));
    assert_eq!(due(6).break_until(), Some(at(606)));
}

#[test]
fn a_deadline_ends_a_game_unless_downtime_puts_it_back() {
    let joined = act(&challenge(None, TimeControl::ThirtySeconds, false), BOB, Action::Join);
    for (game, second, ending) in [
        (game(TimeControl::ThirtySeconds, &[1]), 300, Ending::Expired),
        (joined, 30, Ending::Unstarted { absent: Side::Red }),
        (
            game(TimeControl::FiveMinutes, &[1, 2, 3]),
            300,
            Ending::OutOfTime { loser: Side::Yellow },
        ),
        (
            challenge(Some(Player::Computer(Level::Easy)), TimeControl::ThirtySeconds, true),
            86_400,
            Ending::Abandoned,
        ),
    ] {
        assert_eq!(game.at_deadline(Duration::ZERO, at(second - 1)), None);
        assert_eq!(
            game.at_deadline(Duration::ZERO, at(second)).unwrap().phase.ending(),
            Some(ending)
        );
        let extended = game.at_deadline(Duration::from_secs(7), at(second)).unwrap();
        assert_eq!((extended.phase.ending(), extended.clock.due), (None, at(second + 7)));
    }
}

#[test]
fn only_blitz_carries_time_from_one_turn_to_the_next() {
    for (time_control, due) in
        [(TimeControl::ThirtySeconds, 55), (TimeControl::Blitz, 25 + 180 - 10 + 2)]
    {
        let moved = game(time_control, &[1, 2]).after(ALICE, Action::Drop(3), at(10)).unwrap();
        assert_eq!(moved.after(BOB, Action::Drop(4), at(25)).unwrap().clock.due, at(due));
    }
}

fn random_action(rng: &mut Rng, game: &Game) -> Action {
    let kind = rng.choice([OfferKind::Draw, OfferKind::Undo]).unwrap();
    let revision = game.revision.saturating_sub(u32::from(rng.u8(..8) == 0));
    let choice = Move::from_number(rng.u8(1..=8)).unwrap();
    match rng.u8(..200) {
        0 => *rng.choice(&[Action::Resign, Action::Stop, Action::Cancel, Action::Decline]).unwrap(),
        1..20 => *rng
            .choice(&[Action::Join, Action::Rematch, Action::Accept, Action::Pick, Action::Concede])
            .unwrap(),
        20..23 => Action::Withdraw { revision },
        23..33 => Action::Offer { kind, revision: Some(revision) },
        33..50 => Action::Answer { kind, revision, accept: rng.bool() },
        50..120 => Action::Drop(rng.i64(0..=8)),
        _ => Action::Play { choice, revision },
    }
}

/// Asserts what holds for every action that is not refused.
fn check_action(before: &Game, after: &Game, user: UserId, action: Action, now: Timestamp) {
    assert_eq!(after.version, before.version + 1);
    assert_eq!(after.revision - before.revision, u32::from(after.position != before.position));
    let joins = before.is_open() && matches!(action, Action::Join | Action::Play { .. });
    assert!(before.side_of(user).is_some() || joins || action == Action::Stop);
    let is_for_ended = matches!(action, Action::Rematch | Action::Pick);
    assert!(before.is_live() || after.phase.ending() == before.phase.ending() && is_for_ended);
    assert!(!after.is_due(now));
    assert_eq!(
        after.position.outcome().is_some(),
        matches!(after.phase.ending(), Some(Ending::ByMove(_)))
    );
    if after.position.played() > before.position.played() {
        assert_eq!(after.side_of(user), Some(before.position.turn()));
        assert_eq!(
            (after.phase.offers().open, after.phase.offers().made),
            (None, BySide::default())
        );
        assert!(after.after(user, action, now).is_err(), "a double click moved twice");
    }
    if after.position.played() < before.position.played() {
        let offer = before.phase.offers().open.unwrap();
        assert!(offer.kind == OfferKind::Undo && before.side_of(user) == Some(offer.by.other()));
    }
}

#[test]
fn random_actions_by_anyone_keep_a_game_consistent() {
    let mut endings = Vec::new();
    for mut rng in (0..300).map(Rng::with_seed) {
        let yellow = rng.bool().then_some(Player::Person(BOB));
        let mut game = challenge(yellow, rng.choice(TimeControl::ALL).unwrap(), rng.bool());
        for now in (0..300).map(|turn| at(turn * 2)) {
            game = game.at_deadline(Duration::ZERO, now).unwrap_or(game);
            let user = rng.choice([ALICE, BOB, CAROL]).unwrap();
            let action = random_action(&mut rng, &game);
            let Ok(next) = game.after(user, action, now) else { continue };
            check_action(&game, &next, user, action, now);
            game = next;
        }
        endings.extend(game.phase.ending());
    }
    let red_wins = Ending::ByMove(Outcome::Win(Side::Red));
    for ending in [red_wins, Ending::DrawAgreed, Ending::OutOfTime { loser: Side::Red }] {
        assert!(endings.contains(&ending), "no game ended in {ending:?}");
    }
}
