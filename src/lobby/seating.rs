//! What is checked and decided before someone takes a seat: limits, fair play, rating and language.

use super::committed::Committed;
use super::pings::{PING_COOLDOWN, Ping};
use super::plan::Plan;
use super::{Lobby, cross_server, fair_play};
use crate::model::{Game, Ladder, RATED_DAY, RatingMode, Refusal, UserId, challenges};
use crate::rules::Side;
use crate::runtime::{Caller, RequestError, Runtime};
use crate::store::{Store, StoreError};
use crate::words::Language;

/// One person's games in play, and waiting challenges. Both limits are well above real use.
pub const MAX_GAMES: usize = 50;
pub const MAX_CHALLENGES: usize = 10;

/// Checks a plan against the server's settings and the caller's other games, and completes it.
pub(super) async fn check(
    lobby: &Lobby,
    mut plan: Plan,
    caller: Caller,
    store: Store<'_>,
) -> Result<Plan, RequestError> {
    if plan.takes_seat {
        caller.check_may_play(store).await?;
    }
    if plan.needs_checks() {
        let games = fair_play::games_of(caller.user, store).await?;
        withdraw_elsewhere(&games, &mut plan, caller.user);
        check_other_games(&games, caller, &plan)?;
    }
    if plan.fills_open_seat && plan.ping.is_none() {
        plan.ping = ping_if_busy(&plan, store).await?;
    }
    if let Some(game) = plan.games.first_mut().filter(|_| plan.takes_seat) {
        prepare(&lobby.runtime, game, plan.fills_open_seat, store).await?;
        set_language(game, caller, store).await?;
        plan.ping = plan.ping.filter(|&ping| may_ping(lobby, game, ping));
        Box::pin(cross_server::complete_plan(&lobby.runtime, &mut plan, caller, store)).await?;
    }
    Ok(plan)
}

/// Starts the cooldown of whoever a committed challenge pings.
pub(super) fn record_ping(lobby: &Lobby, committed: &Committed) {
    if let Some(Ping::Challenged(user)) = committed.ping() {
        lobby.pinged.insert((committed.game.channel, user), PING_COOLDOWN, lobby.runtime.now());
    }
}

/// Decides the terms of a tournament's new game, and how it looks.
pub async fn prepare_tournament_game(runtime: &Runtime, game: &mut Game) -> Result<(), StoreError> {
    let store = runtime.background_store();
    set_rated(runtime, game, store).await?;
    apply_prefs(game, store).await?;
    let red = known_language(game, game.person(Side::Red), store).await?;
    let yellow = known_language(game, game.person(Side::Yellow), store).await?;
    game.appearance.share_language(red, yellow);
    Ok(())
}

async fn set_rated(runtime: &Runtime, game: &mut Game, store: Store<'_>) -> Result<(), StoreError> {
    let (guild, settings) = (game.place.guild, runtime.settings.get(game.place.guild));
    if !settings.ratings {
        game.terms.mode = RatingMode::Casual;
    }
    if let Some(people) = game.seats.people().filter(|_| game.terms.is_rated()) {
        let ladder = Ladder { guild, season: settings.season() };
        let since = runtime.now().minus(RATED_DAY);
        game.terms.apply_daily_limit(
            store.recent_rated_games(ladder, [people.red, people.yellow], since).await?,
        );
    }
    Ok(())
}

/// A challenge goes by the language that its invitee last had. Accepting shows the real one.
async fn set_language(game: &mut Game, caller: Caller, store: Store<'_>) -> Result<(), StoreError> {
    let own = caller.own_language;
    let starter = game.appearance.starter_language.take();
    let other = if game.is_challenge() {
        game.appearance.starter_language = own;
        known_language(game, game.invitee(), store).await?
    } else {
        game.seats.computer().filter(|_| !game.has_team()).map_or(starter, |_| own)
    };
    if game.is_challenge() || starter.is_some() && game.place.guild.is_some() {
        game.appearance.language = caller.language;
    }
    game.appearance.share_language(own, other);
    Ok(())
}

async fn known_language(
    game: &Game,
    player: Option<UserId>,
    store: Store<'_>,
) -> Result<Option<Language>, StoreError> {
    let Some((guild, player)) = game.place.guild.zip(player) else { return Ok(None) };
    let profile = store.profile(guild, player).await?;
    Ok(profile.and_then(|profile| profile.language))
}

/// Copies the players' preferences into a game, so that drawing it needs no read.
async fn apply_prefs(game: &mut Game, store: Store<'_>) -> Result<(), StoreError> {
    let [red, yellow] = Side::BOTH.map(|side| game.person(side));
    let Some(people) = red.or(yellow).zip(yellow.or(red)) else { return Ok(()) };
    let prefs = store.prefs(people.into()).await?;
    for (side, prefs) in Side::BOTH.into_iter().zip(prefs) {
        game.set_prefs(side, game.person(side).map(|_| prefs).unwrap_or_default());
    }
    Ok(())
}

async fn prepare(
    runtime: &Runtime,
    game: &mut Game,
    fills_open_seat: bool,
    store: Store<'_>,
) -> Result<(), RequestError> {
    set_rated(runtime, game, store).await?;
    if game.version == 0 || fills_open_seat {
        apply_prefs(game, store).await?;
    }
    if game.invitee().is_some()
        && game.appearance.prefs[game.terms.starter().other()].refuses_challenges
    {
        return Err(Refusal::RefusesChallenges.into());
    }
    Ok(())
}

/// A starter who is playing the computer is not watching their challenge, however new it is.
async fn ping_if_busy(plan: &Plan, store: Store<'_>) -> Result<Option<Ping>, StoreError> {
    let Some(ping) = plan.games.first().and_then(Ping::accepted) else { return Ok(None) };
    let games = store.live_games_of(ping.user()).await?;
    Ok(games.iter().any(|game| game.seats.computer().is_some()).then_some(ping))
}

fn may_ping(lobby: &Lobby, game: &Game, ping: Ping) -> bool {
    let is_recent = |user| lobby.pinged.contains((game.place.channel, user), lobby.runtime.now());
    match ping {
        Ping::Challenged(user) => game.may_ping(user) && !is_recent(user),
        Ping::Paired(user) => game.may_ping(user),
        _ => true,
    }
}

/// Checks the caller's limits and fair play, given all their live games.
fn check_other_games(games: &[Game], caller: Caller, plan: &Plan) -> Result<(), Refusal> {
    let Some(planned) = plan.games.first() else { return Ok(()) };
    let is_kept = |game: &&Game| {
        plan.games.iter().all(|new| new.id != game.id)
            && !game.participant(caller.user).is_invited()
    };
    let (challenges, playing): (Vec<&Game>, Vec<&Game>) =
        games.iter().filter(is_kept).partition(|game| game.is_challenge());
    if plan.takes_seat && playing.len() >= MAX_GAMES {
        return Err(Refusal::TooManyGames);
    }
    if planned.is_challenge() && challenges.len() >= MAX_CHALLENGES {
        return Err(Refusal::TooManyChallenges);
    }
    if plan.consults_engine { fair_play::check(games, &planned.position) } else { Ok(()) }
}

/// Withdraws the caller's challenges in other channels that the plan makes needless: their last
/// search if it begins another, or one in this server that asks for the very game that it joins.
fn withdraw_elsewhere(games: &[Game], plan: &mut Plan, user: UserId) {
    let Some(new) = plan.games.first() else { return };
    let is_needless = |old: &&Game| {
        let is_in_same_guild = old.place.guild.is_some() && old.place.guild == new.place.guild;
        let is_met =
            plan.fills_open_seat && is_in_same_guild && challenges::have_same_terms(old, new);
        old.is_open()
            && old.place != new.place
            && (is_met || old.is_searching() && new.is_searching())
    };
    let withdrawn =
        games.iter().filter(is_needless).map(|old| challenges::withdrawn_for(new, old, user));
    plan.games.extend(withdrawn.collect::<Vec<_>>());
}
