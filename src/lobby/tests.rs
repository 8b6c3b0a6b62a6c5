use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::engine::{Engine, Level};
use crate::model::InteractionId;
use crate::model::{MessageId, OfferKind};
use crate::rules::{Move, Side, Variant};
use crate::store::Address;
use crate::words::Language;

const UNDO: Action = Action::Offer { kind: OfferKind::Undo, revision: None };

/// Gives the one person, with a new interaction.
fn caller() -> Caller {
    let place = Place { guild: None, channel: ChannelId(NonZeroU64::MIN) };
    let interaction = InteractionId(NonZeroU64::MIN.saturating_add(fastrand::u64(..1 << 62)));
    Caller {
        user: UserId(NonZeroU64::MIN),
        place,
        interaction,
        language: Language::default(),
        is_user_install: false,
        admission: Ok(()),
    }
}

/// Gives a game in which the computer is to move.
async fn after_one_move() -> (Arc<Lobby>, GameKey, TempDir) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&Address::Sqlite(folder.path().join("c4.db"))).await.unwrap();
    let events = mpsc::unbounded_channel().0;
    let lobby = Lobby::open(&Runtime::new(Engine::new(1).unwrap(), store, Shards::all(1)), events)
        .await
        .unwrap();
    let computer = Opponent::Computer { level: Level::Easy, side: Side::Yellow };
    let key = lobby
        .start(
            caller(),
            GameRequest {
                opponent: computer,
                variant: Variant::Classic,
                time_control: None,
                rated: None,
            },
        )
        .await
        .unwrap()
        .game;
    lobby.act(caller(), GameSelector::Drop, Action::Drop(1)).await.unwrap();
    (Arc::new(lobby), key, folder)
}

#[tokio::test]
async fn a_reply_to_a_position_that_has_changed_is_dropped() {
    let (lobby, key, _folder) = after_one_move().await;
    let asked = lobby.cached(key).unwrap();
    lobby.act(caller(), GameSelector::Game(key.id), UNDO).await.unwrap();
    lobby.act(caller(), GameSelector::Drop, Action::Drop(2)).await.unwrap();
    Arc::clone(&lobby).reply(asked, Level::Easy, caller().user).await;
    assert_eq!(lobby.cached(key).unwrap().position.moves(), [Move::from_number(2).unwrap()]);
    lobby.prompt_computer(key).unwrap().await.unwrap();
    assert_eq!(lobby.cached(key).unwrap().position.moves().len(), 2);
}

#[tokio::test]
async fn a_search_runs_once_and_is_cancelled_when_the_game_moves_on() {
    for action in [UNDO, Action::Resign] {
        let (lobby, key, _folder) = after_one_move().await;
        let endless = tokio::spawn(std::future::pending::<()>());
        lobby.thinking.lock().insert(key, (1, endless.abort_handle()));
        assert!(lobby.prompt_computer(key).is_none() && !endless.is_finished());
        lobby.act(caller(), GameSelector::Game(key.id), action).await.unwrap();
        assert!(lobby.prompt_computer(key).is_none());
        assert!(endless.await.unwrap_err().is_cancelled());
        assert!(lobby.thinking.lock().is_empty());
    }
}

#[tokio::test]
async fn an_ended_game_leaves_memory_and_stays_in_the_store() {
    let (lobby, key, _folder) = after_one_move().await;
    lobby.act(caller(), GameSelector::Game(key.id), Action::Resign).await.unwrap();
    lobby.run_due_timers(key.channel, lobby.time.now() + Duration::from_mins(1)).await;
    assert!(lobby.channel_games.is_empty() && lobby.deadlines.earliest(0).is_none());
    assert_eq!(lobby.game(key).await.unwrap().position.to_moves(), "1");
}

#[tokio::test]
async fn a_read_never_undoes_a_commit_that_overtook_it() {
    let (lobby, key, _folder) = after_one_move().await;
    let (seen_versions, read) = (
        lobby.read_channel(key.channel, |room| room.seen_versions(None)),
        lobby.cached(key).unwrap(),
    );
    lobby.act(caller(), GameSelector::Game(key.id), Action::Resign).await.unwrap();
    lobby.shown_in(&read, MessageId(NonZeroU64::MAX)).await;
    let newer = lobby.cached(key);
    lobby.update_channel(caller().place, |room| {
        room.merge(&seen_versions, vec![read], lobby.time.now())
    });
    assert_eq!(lobby.cached(key), newer);
}
