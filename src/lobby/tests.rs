use std::num::NonZeroU64;
use std::sync::Arc;

use super::*;
use crate::game::OfferKind;
use crate::rules::Move;

const PERSON: UserId = UserId(NonZeroU64::MIN);
const UNDO: Action = Action::Offer { kind: OfferKind::Undo, revision: None };

/// Gives a game in which the computer is to move.
fn after_one_move() -> (Arc<Lobby>, GameKey) {
    let lobby = Arc::new(Lobby::new(Engine::new(1).unwrap()));
    let place = Place { guild: None, channel: ChannelId(NonZeroU64::MIN) };
    let computer = Opponent::Computer { level: Level::Easy, side: Side::Yellow };
    let key = lobby.start(place, PERSON, computer, Variant::Classic).unwrap().game;
    lobby.act(key, PERSON, Action::Drop(1)).unwrap();
    (lobby, key)
}

// These run on one thread, so a search makes no progress until the test waits for it.

#[tokio::test]
async fn a_reply_to_a_position_that_has_changed_is_dropped() {
    let (lobby, key) = after_one_move();
    let reply = lobby.prompt_computer(key).unwrap();
    lobby.act(key, PERSON, UNDO).unwrap();
    lobby.act(key, PERSON, Action::Drop(2)).unwrap();
    reply.await.unwrap();
    assert_eq!(lobby.game(key).unwrap().position.moves(), [Move::from_number(2).unwrap()]);
    lobby.prompt_computer(key).unwrap().await.unwrap();
    assert_eq!(lobby.game(key).unwrap().position.moves().len(), 2);
}

#[tokio::test]
async fn a_search_runs_once_and_is_cancelled_when_the_game_moves_on() {
    for action in [UNDO, Action::Resign] {
        let (lobby, key) = after_one_move();
        let reply = lobby.prompt_computer(key).unwrap();
        assert!(lobby.prompt_computer(key).is_none());
        lobby.act(key, PERSON, action).unwrap();
        assert!(lobby.prompt_computer(key).is_none());
        assert!(reply.await.unwrap_err().is_cancelled());
        assert!(lobby.thinking.lock().is_empty());
    }
}

#[test]
fn a_channel_with_nothing_left_to_remember_takes_no_memory() {
    let (lobby, key) = after_one_move();
    lobby.act(key, PERSON, Action::Resign).unwrap();
    lobby.clock.catch_up(lobby.clock.now() + std::time::Duration::from_hours(25));
    lobby.sweep();
    assert!(lobby.rooms.is_empty() && lobby.deadlines.lock().is_empty());
}
