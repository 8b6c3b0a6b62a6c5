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

/// Discord allows a channel about 30 follow-ups a minute, and no header says so. Refusals and pings
/// need some of those.
const PER_MINUTE: usize = 24;

pub struct LastClicks {
    time: Arc<Time>,
    by_channel: DashMap<ChannelId, Clicks>,
    hasher: RandomState,
}

#[derive(Default)]
struct Clicks {
    /// Oldest first, each with the hash of its player's id, so that there is no id to erase.
    tokens: Vec<(u64, EditToken)>,
    /// When each token of the last minute was given out.
    taken_at: Vec<Timestamp>,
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

    /// Takes the last click of one of a game's players. Anyone else's would not do, since a follow-up
    /// is drawn as a reply to the clicked message.
    pub fn take(&self, game: &Game) -> Option<EditToken> {
        let players: Vec<u64> = game.seated().map(|user| self.hasher.hash_one(user)).collect();
        let (now, mut clicks) = (self.time.now(), self.by_channel.get_mut(&game.place.channel)?);
        clicks.taken_at.retain(|&at| now < at + Duration::from_mins(1));
        let usable =
            |(player, token): &(u64, EditToken)| players.contains(player) && token.is_fresh(now);
        let place = clicks
            .tokens
            .iter()
            .rposition(usable)
            .filter(|_| clicks.taken_at.len() < PER_MINUTE)?;
        clicks.taken_at.push(now);
        Some(clicks.tokens.remove(place).1)
    }

    /// Forgets the tokens that have expired.
    pub fn prune(&self) {
        let now = self.time.now();
        self.by_channel.retain(|_, clicks| {
            clicks.tokens.retain(|(_, token)| token.is_fresh(now));
            !clicks.tokens.is_empty()
        });
    }
}
