//! Ending the games, matches and tournament of a channel or thread that has been deleted.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::discord::features::Shared;
use crate::discord::http::Rest;
use crate::lobby::Lobby;
use crate::model::{ChannelId, GuildId};
use crate::services::guilds::Guilds;
use crate::services::matches::Matches;
use crate::services::tournaments::Tournaments;

pub struct Deletions {
    rest: Arc<Rest>,
    lobby: Arc<Lobby>,
    matches: Matches,
    tournaments: Arc<Tournaments>,
    tasks: TaskTracker,
}

impl Deletions {
    pub fn new(shared: &Shared) -> Self {
        let Shared { rest, lobby, tournaments, tasks, .. } = shared;
        Self {
            rest: rest.clone(),
            lobby: lobby.clone(),
            matches: Matches::new(&shared.runtime, lobby.clone()),
            tournaments: tournaments.clone(),
            tasks: tasks.clone(),
        }
    }

    /// Acts on the channels that requests find to be gone.
    pub async fn run(&self) -> Infallible {
        let mut unknown = self.rest.unknown_channels();
        loop {
            // If some were missed in a crowd, their boards are still owed, and report them again.
            if let Ok(channel) = unknown.recv().await {
                self.end_all_in(channel).await;
            }
        }
    }

    /// The tournament goes first, so that no new round is paired.
    pub async fn end_all_in(&self, channel: ChannelId) {
        let _in_flight = self.tasks.token();
        // A fault has been logged, and the next request to that channel reports it again.
        if self.tournaments.cancel_in(channel).await.is_ok() {
            let _ = self.lobby.end_games_in(channel, |_| true).await;
            let _ = self.matches.end_in(channel).await;
        }
    }

    /// Ends the searches and the games against strangers of a server that is gone, or has removed
    /// the bot. Its other games keep nobody waiting, and go on if the bot is added again.
    pub async fn end_cross_server_games(&self, guild: GuildId) {
        let _in_flight = self.tasks.token();
        for channel in self.lobby.channels_with_games(guild) {
            // A fault has been logged, and those games then end on time.
            let _ = self.lobby.end_games_in(channel, |it| it.terms.cross_server.is_some()).await;
        }
    }

    /// Does the same for the servers that removed the bot while it was away.
    pub async fn catch_up(&self, guilds: &Guilds) {
        let all = self.lobby.guilds_with_cross_server_games().into_iter();
        for guild in all.filter(|&guild| guilds.is_member(guild) == Some(false)) {
            self.end_cross_server_games(guild).await;
        }
    }

    /// A deleted channel takes its threads along with no event, and a game does not know whether
    /// it is in one. So every channel of the server that has a game, match or tournament is asked after.
    pub async fn look_for_lost_threads(&self, guild: GuildId) {
        let mut channels: HashSet<_> = self.lobby.channels_with_games(guild).into_iter().collect();
        // A fault has been logged, and the host can still cancel from anywhere.
        channels.extend(self.tournaments.channels(guild).await.unwrap_or_default());
        // A fault has been logged, and those matches then end on time.
        channels.extend(self.matches.channels(guild).await.unwrap_or_default());
        for channel in channels {
            self.rest.look_for(channel).await;
        }
    }
}
