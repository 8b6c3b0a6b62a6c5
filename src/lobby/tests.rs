use std::num::NonZeroU64;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::engine::{Engine, Level};
use crate::model::{ChannelId, InteractionId, OfferKind, Shards};
use crate::rules::{Move, Side, Variant};
use crate::runtime::Runtime;
use crate::store::{Address, OpenStore, Storage};
use crate::words::Language;

const UNDO: Action = Action::Offer { kind: OfferKind::Undo, revision: None };

/// The one person, with a new interaction each time.
fn caller() -> Caller {
    Caller {
        user: UserId(NonZeroU64::MIN),
        place: Place { guild: None, channel: ChannelId(NonZeroU64::MIN) },
        interaction: InteractionId(NonZeroU64::MIN.saturating_add(fastrand::u64(..1 << 62))),
        language: Language::default(),
        own_language: None,
        reported_language: Language::default(),
        is_without_bot: false,
        may_play: Ok(()),
        may_search: Ok(()),
    }
}

/// A game in which the computer is to move.
async fn after_one_move() -> (Arc<Lobby>, GameKey, TempDir) {
    let folder = TempDir::new().unwrap();
    let storage = Storage::without_backups(Address::Sqlite(folder.path().join("c4.db")));
    let store = OpenStore::open(&storage.inspect().await.unwrap(), 1).await.unwrap();
    let runtime = Runtime::new(Engine::new(1).unwrap(), store, Shards::all(1));
    let lobby = Lobby::new(&runtime, Events::channel().0);
    let opponent = Opponent::Computer { level: Some(Level::Easy), side: Side::Yellow };
    let request = GameRequest { opponent, ..GameRequest::against_computer(Variant::Classic) };
    let key = lobby.start(caller(), request).await.unwrap().game;
    lobby.act(caller(), key.id, Action::Drop(1)).await.unwrap();
    (Arc::new(lobby), key, folder)
}

#[tokio::test]
async fn a_reply_to_a_position_that_has_changed_is_dropped() {
    let (lobby, key, _folder) = after_one_move().await;
    let computer = Arc::new(Computer::new(lobby.clone()));
    let asked = lobby.cached(key).unwrap();
    lobby.act(caller(), key.id, UNDO).await.unwrap();
    lobby.act(caller(), key.id, Action::Drop(2)).await.unwrap();
    computer.clone().play(asked, Level::Easy).await;
    assert_eq!(lobby.cached(key).unwrap().position.moves(), [Move::from_number(2).unwrap()]);
    computer.prompt(key).unwrap().await.unwrap();
    assert_eq!(lobby.cached(key).unwrap().position.moves().len(), 2);
}

#[tokio::test]
async fn a_search_runs_once_and_is_cancelled_when_the_game_moves_on() {
    for action in [UNDO, Action::Resign] {
        let (lobby, key, _folder) = after_one_move().await;
        let computer = Arc::new(Computer::new(lobby.clone()));
        let endless = tokio::spawn(std::future::pending::<()>());
        computer.searches.lock().insert(key, (1, endless.abort_handle()));
        assert!(computer.prompt(key).is_none() && !endless.is_finished());
        lobby.act(caller(), key.id, action).await.unwrap();
        assert!(computer.prompt(key).is_none());
        assert!(endless.await.unwrap_err().is_cancelled());
        assert!(computer.searches.lock().is_empty());
    }
}

#[tokio::test]
async fn an_ended_game_leaves_memory_and_stays_in_the_store() {
    let (lobby, key, _folder) = after_one_move().await;
    lobby.act(caller(), key.id, Action::Resign).await.unwrap();
    timers::run_due(&lobby, key.channel, lobby.runtime.now() + Duration::from_mins(1)).await;
    assert!(
        lobby.live.by_channel.is_empty() && lobby.runtime.deadlines.earliest_urgent(0).is_none()
    );
    assert_eq!(lobby.game_to_draw(key).await.unwrap().unwrap().position.to_moves(), "1");
}

#[tokio::test]
async fn a_read_never_undoes_a_commit_that_overtook_it() {
    let (lobby, key, _folder) = after_one_move().await;
    let seen = lobby.live.read(key.channel, |channel| channel.seen_versions(None));
    let read = lobby.cached(key).unwrap();
    lobby.act(caller(), key.id, Action::Resign).await.unwrap();
    lobby.set_message(&read, MessageId(NonZeroU64::MAX)).await;
    let newer = lobby.cached(key);
    lobby
        .live
        .update(caller().place, |channel| channel.merge(&seen, vec![read], lobby.runtime.now()));
    assert_eq!(lobby.cached(key), newer);
}

#[tokio::test]
async fn a_read_that_began_before_a_new_message_was_saved_does_not_bring_back_the_old_one() {
    let (lobby, key, _folder) = after_one_move().await;
    let (old, new) = (MessageId(NonZeroU64::MIN), MessageId(NonZeroU64::MAX));
    let (read, now) =
        (Game { message: Some(old), ..lobby.cached(key).unwrap() }, lobby.runtime.now());
    let mut channel = ChannelGames::default();
    channel.upsert(read.clone(), now);
    channel.set_message(key.id, new);
    let seen = channel.seen_versions(None);
    channel.message_saved(key.id, Some(new), now);
    channel.merge(&seen, vec![read.clone()], now);
    assert_eq!(channel.game(key.id).unwrap().message, Some(new));
    // A later read is believed, since another process may have moved the board.
    channel.merge(&channel.seen_versions(None), vec![read], now);
    assert_eq!(channel.game(key.id).unwrap().message, Some(old));
}
