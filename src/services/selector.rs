//! Which game a typed command means, of a person's games, challenges and matches in a channel and
//! its threads. The rule is [`named`].

use std::time::Duration;

use crate::lobby::Lobby;
use crate::model::{Game, GameId, GameKey, Place, Refusal, Timestamp, UserId, Vote};
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::StoreError;

/// How long typed moves go to the game that a person last touched.
const ATTENTION: Duration = Duration::from_mins(10);

/// A command that comes this soon after a game has ended may have been typed for it.
const TYPING_TIME: Duration = Duration::from_secs(15);

/// How long after its end a game is what someone who has no other means.
const LAST_GAME: Duration = Duration::from_hours(24);

/// What a command would do to its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Look,
    Move,
    /// Resign, offer or stop.
    Settle,
}

struct Person {
    user: UserId,
    /// Their latest in each game that is in question.
    votes: Vec<Vote>,
}

impl Person {
    async fn read(runtime: &Runtime, user: UserId, games: &[Game]) -> Result<Self, StoreError> {
        let mut votes = Vec::new();
        for game in games.iter().filter(|game| game.is_live() && game.has_team()) {
            votes.extend(runtime.store().last_vote(game.id, user).await?);
        }
        Ok(Self { user, votes })
    }

    fn touched_at(&self, game: &Game) -> Timestamp {
        let vote = self.votes.iter().find(|vote| vote.game == game.id);
        vote.map_or(game.participant(self.user).touched_at(), |vote| vote.cast_by.created_at())
    }
}

/// The game that a command means.
pub struct Selection {
    pub game: Game,
    /// The person's games, challenges and matches here, this one among them unless it is over.
    pub all: Vec<Game>,
}

/// The caller's own game. With none, it is the last that they played here. One that the channel plays
/// together is everyone's to look at and move in.
pub async fn own(lobby: &Lobby, caller: Caller, intent: Intent) -> Result<Selection, RequestError> {
    let runtime = &lobby.runtime;
    let mut games = games_of(runtime, caller.user, caller.place).await.or_else(|error| {
        // A look does no harm, so while the database is down it goes by what is in memory.
        let cached = lobby.cached_seats(caller.user, caller.place.channel);
        if intent == Intent::Look && !cached.is_empty() { Ok(cached) } else { Err(error) }
    })?;
    let is_own = |game: &Game| !game.has_team() || game.side_of(caller.user).is_some();
    if intent == Intent::Settle && games.iter().any(|game| game.has_deadline() && is_own(game)) {
        games.retain(is_own);
    }
    if games.iter().any(Game::has_deadline) {
        return select(runtime, caller, caller.user, games, intent).await;
    }
    Ok(Selection { game: last_played(runtime, caller).await?, all: Vec::new() })
}

/// The game in which someone is seated, for a moderator to stop. A team's is never stopped unasked.
pub async fn seat_of(
    runtime: &Runtime,
    caller: Caller,
    player: UserId,
) -> Result<Selection, RequestError> {
    let mut games = games_of(runtime, player, caller.place).await?;
    games.retain(|game| !game.participant(player).is_invited());
    if !games.iter().any(Game::is_live) {
        return Err(Refusal::PlayerHasNoGame.into());
    }
    if games.iter().any(|game| game.is_live() && game.has_team()) {
        caller.check_not_applied(runtime.store()).await?;
        return Err(RequestError::WhichGame(games.into_iter().filter(Game::is_live).collect()));
    }
    select(runtime, caller, player, games, Intent::Settle).await
}

/// Where a game is that a button in this channel names. That may be a thread.
pub async fn locate(runtime: &Runtime, place: Place, id: GameId) -> Result<Place, RequestError> {
    let game = runtime.store().game_under(GameKey { channel: place.channel, id }).await?;
    Ok(game.ok_or(Refusal::UnknownButton)?.place)
}

async fn games_of(runtime: &Runtime, user: UserId, place: Place) -> Result<Vec<Game>, StoreError> {
    let since = runtime.now().minus(ATTENTION);
    runtime.store().games_under(place, user, since).await
}

async fn select(
    runtime: &Runtime,
    caller: Caller,
    player: UserId,
    mut games: Vec<Game>,
    intent: Intent,
) -> Result<Selection, RequestError> {
    let person = Person::read(runtime, player, &games).await?;
    let game = named(&games, &person, intent, runtime.now()).cloned();
    games.retain(Game::has_deadline);
    let Some(game) = game else {
        // An earlier delivery of the same command may be what has made it unclear.
        caller.check_not_applied(runtime.store()).await?;
        return Err(RequestError::WhichGame(games));
    };
    Ok(Selection { game, all: games })
}

/// Someone who has yet to join a newer open challenge is told so instead.
async fn last_played(
    runtime: &Runtime,
    Caller { place, user, .. }: Caller,
) -> Result<Game, RequestError> {
    let store = runtime.store();
    let last = store.last_played_under(place, user, runtime.now().minus(LAST_GAME)).await?;
    let live = store.live_in(place.channel).await?;
    let ended_at = last.as_ref().and_then(|game| game.phase.ended_at());
    if live.iter().any(|game| game.is_open() && Some(game.clock.began_at) > ended_at) {
        return Err(Refusal::JoinFirst.into());
    }
    Ok(last.ok_or(if live.is_empty() { Refusal::NoGame } else { Refusal::NotYourGame })?)
}

/// The game that a command means, or `None` if the person must be asked. `games` has their lately
/// ended ones too.
///
/// With one, it is that one. With more, a look or a move means the one that they last touched, if that
/// was lately and no other has begun or ended since.
fn named<'a>(
    games: &'a [Game],
    person: &Person,
    intent: Intent,
    now: Timestamp,
) -> Option<&'a Game> {
    let current = || games.iter().filter(|game| game.has_deadline());
    let game = current().max_by_key(|game| person.touched_at(game))?;
    if current().count() == 1 {
        return Some(game).filter(|_| !may_mean_ended(games, game, person, intent, now));
    }
    let since = person.touched_at(game);
    let mut others = games.iter().filter(|other| other.id != game.id);
    // A team's game counts too, since nothing tells whether they have started it or mean to vote.
    let has_changed = others.any(|it| it.last_ended_at().unwrap_or(it.clock.began_at) > since);
    (intent != Intent::Settle && now < since + ATTENTION && !has_changed).then_some(game)
}

/// Whether a command for someone's `only` game may have been typed for one that has just ended
/// behind their back. A look does no harm, and nor does a move in the game that has followed it.
fn may_mean_ended(
    games: &[Game],
    only: &Game,
    person: &Person,
    intent: Intent,
    now: Timestamp,
) -> bool {
    let touches = games.iter().map(|game| person.touched_at(game));
    let since = touches.fold(now.minus(TYPING_TIME), Timestamp::max);
    let since = match intent {
        Intent::Look => return false,
        Intent::Move => since.max(only.clock.began_at),
        Intent::Settle => since,
    };
    games.iter().any(|game| game.last_ended_at() > Some(since))
}
