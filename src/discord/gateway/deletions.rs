//! Ending the games, matches and tournament of a channel or thread that has been deleted.

use std::collections::HashSet;
use std::convert::Infallible;

use crate::discord::features::Shared;
use crate::model::{ChannelId, GuildId};
use crate::services::guilds::Guilds;
use crate::services::matches;

/// Acts on the channels that requests find to be gone.
pub async fn run(shared: &Shared) -> Infallible {
    let mut unknown = shared.rest.unknown_channels();
    loop {
        // If some were missed in a crowd, their boards are still owed, and report them again.
        if let Ok(channel) = unknown.recv().await {
            end_all_in(shared, channel).await;
        }
    }
}

/// The tournament goes first, so that no new round is paired.
pub async fn end_all_in(shared: &Shared, channel: ChannelId) {
    let _in_flight = shared.tasks.token();
    // A fault has been logged, and the next request to that channel reports it again.
    if shared.tournaments.cancel_in(channel).await.is_ok() {
        let _ = shared.lobby.end_games_in(channel, |_| true).await;
        let _ = matches::end_in(&shared.lobby, channel).await;
    }
}

/// Ends the searches and the games against strangers of a server that is gone, or has removed
/// the bot. Its other games keep nobody waiting, and go on if the bot is added again.
pub async fn end_cross_server_games(shared: &Shared, guild: GuildId) {
    let _in_flight = shared.tasks.token();
    for channel in shared.lobby.channels_with_games(guild) {
        // A fault has been logged, and those games then end on time.
        let _ = shared.lobby.end_games_in(channel, |game| game.terms.cross_server.is_some()).await;
    }
}

/// Does the same for the servers that removed the bot while it was away.
pub async fn catch_up(shared: &Shared, guilds: &Guilds) {
    let all = shared.lobby.guilds_with_cross_server_games().into_iter();
    for guild in all.filter(|&guild| guilds.is_member(guild) == Some(false)) {
        end_cross_server_games(shared, guild).await;
    }
}

/// A deleted channel takes its threads along with no event, and a game does not know whether
/// it is in one. So every channel of the server that has a game, match or tournament is asked after.
pub async fn look_for_lost_threads(shared: &Shared, guild: GuildId) {
    let store = || shared.runtime.background_store();
    let mut channels: HashSet<_> = shared.lobby.channels_with_games(guild).into_iter().collect();
    // A fault has been logged, and the host can still cancel from anywhere.
    let tournaments = store().live_tournaments(guild).await.unwrap_or_default();
    channels.extend(tournaments.iter().map(|tournament| tournament.channel));
    // A fault has been logged, and those matches then end on time.
    channels.extend(store().channels_with_breaks(guild).await.unwrap_or_default());
    for channel in channels {
        shared.rest.look_for(channel).await;
    }
}
