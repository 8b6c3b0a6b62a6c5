//! Each tournament player's last click, whose token can post a board outside the channel's limit
//! of about one post a second.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use crate::discord::http::EditToken;
use crate::discord::interaction::RequestContext;
use crate::model::{ChannelId, Game, Timestamp};
use crate::runtime::Time;

pub struct LastClicks {
    time: Arc<Time>,
    by_channel: DashMap<ChannelId, Clicks>,
    hasher: RandomState,
}

#[derive(Default)]
struct Clicks {
    /// Oldest first, each with the hash of its player's id, so that there is no id to erase.
    tokens: Vec<(u64, EditToken)>,
    /// The end of a rate limit on follow-ups in this channel.
    held_until: Timestamp,
}

impl LastClicks {
    pub fn new(time: Arc<Time>) -> Self {
        Self { time, by_channel: DashMap::new(), hasher: RandomState::new() }
    }

    /// Keeps the token of a request that has been answered.
    pub fn note(&self, ctx: &RequestContext) {
        let player = self.hasher.hash_one(ctx.caller.user);
        let mut clicks = self.by_channel.entry(ctx.caller.place.channel).or_default();
        clicks.tokens.retain(|&(other, _)| other != player);
        clicks.tokens.push((player, ctx.reply.edit_token()));
    }

    /// Takes the last click of one of a game's players.
    pub fn take_own(&self, game: &Game) -> Option<EditToken> {
        let players: Vec<u64> = game.seated().map(|user| self.hasher.hash_one(user)).collect();
        self.take(game.place.channel, |player| players.contains(&player))
    }

    /// Takes the newest click in a channel. That player is most likely in a game, and clicks again.
    pub fn take_newest(&self, channel: ChannelId) -> Option<EditToken> {
        self.take(channel, |_| true)
    }

    /// Gives out no token for a channel for a while.
    pub fn hold(&self, channel: ChannelId, wait: Duration) {
        self.by_channel.entry(channel).or_default().held_until = self.time.now() + wait;
    }

    /// Forgets the tokens that have expired.
    pub fn prune(&self) {
        let now = self.time.now();
        self.by_channel.retain(|_, clicks| {
            clicks.tokens.retain(|(_, token)| token.is_fresh(now));
            !clicks.tokens.is_empty()
        });
    }

    fn take(&self, channel: ChannelId, is_wanted: impl Fn(u64) -> bool) -> Option<EditToken> {
        let now = self.time.now();
        let mut clicks = self.by_channel.get_mut(&channel).filter(|it| it.held_until <= now)?;
        let usable = |(player, token): &(u64, EditToken)| is_wanted(*player) && token.is_fresh(now);
        let place = clicks.tokens.iter().rposition(usable)?;
        Some(clicks.tokens.remove(place).1)
    }
}
