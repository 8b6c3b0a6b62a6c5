//! Planning a change and committing it, again and again until no other write comes first.

use std::sync::Arc;

use super::channel::ChannelGames;
use super::commit::{Committer, WriteContext};
use super::committed::Committed;
use super::live::LiveGames;
use super::plan::Plan;
use super::seating::Seating;
use crate::model::Timestamp;
use crate::runtime::{KeyedLocks, RequestError, Runtime, request_deadline};

pub(super) struct Updater {
    live: Arc<LiveGames>,
    committer: Arc<Committer>,
    seating: Arc<Seating>,
    runtime: Runtime,
    people: KeyedLocks,
    channels: KeyedLocks,
}

impl Updater {
    pub fn new(
        runtime: &Runtime,
        live: Arc<LiveGames>,
        committer: Arc<Committer>,
        seating: Arc<Seating>,
    ) -> Self {
        let (people, channels) = (KeyedLocks::new(), KeyedLocks::new());
        Self { runtime: runtime.clone(), live, committer, seating, people, channels }
    }

    /// Commits what `plan` makes of a channel's games.
    ///
    /// An ordinary move is planned from memory and committed at once. Anything else, and any
    /// refusal, is decided only after a fresh read.
    pub async fn change(
        &self,
        ctx: &WriteContext,
        plan: impl Planner,
    ) -> Result<Committed, RequestError> {
        let now = self.runtime.now();
        let from_memory = self.live.read(ctx.place.channel, |channel| {
            channel.is_up_to_date(now).then(|| plan(channel, now))
        });
        let may_take_seat = match from_memory {
            Some(Ok(simple)) if !simple.needs_checks() => {
                if let Some(committed) = self.committer.commit(ctx, simple, None).await? {
                    return Ok(committed);
                }
                false
            }
            Some(Err(_)) => false,
            Some(Ok(_)) | None => true,
        };
        self.retry_commit(ctx, may_take_seat, plan).await
    }

    /// Reads, plans and commits until that works, is refused, or runs out of time.
    ///
    /// Requests that may take a seat go in turns, by person and by channel. Otherwise a crowd would
    /// all retry after each commit, and one person could pass their limits in many channels at once.
    async fn retry_commit(
        &self,
        ctx: &WriteContext,
        may_take_seat: bool,
        plan: impl Planner,
    ) -> Result<Committed, RequestError> {
        let turns = async {
            let caller = ctx.caller.filter(|_| may_take_seat)?;
            let person = self.people.lock(caller.user).await;
            Some((person, self.channels.lock(caller.place.channel).await))
        };
        let _turns = self.runtime.db.wait_in_queue(ctx.deadline, turns).await?;
        let ctx = &WriteContext { deadline: ctx.deadline.max(request_deadline()), ..*ctx };
        loop {
            if let Some(committed) = self.try_commit(ctx, &plan).await? {
                self.seating.record_ping(&committed);
                return Ok(committed);
            }
        }
    }

    /// Reads, plans and commits once. Returns `None` if another write came first.
    async fn try_commit(
        &self,
        ctx: &WriteContext,
        plan: &impl Planner,
    ) -> Result<Option<Committed>, RequestError> {
        let version = self.committer.refresh(ctx, ctx.moment(&self.runtime.time)).await?;
        let moment = ctx.moment(&self.runtime.time);
        let plan = self.live.read(ctx.place.channel, |channel| plan(channel, moment));
        let Some(caller) = ctx.caller else {
            return Ok(self.committer.commit(ctx, plan?, None).await?);
        };
        let store = self.runtime.db.until(ctx.deadline);
        // This comes before a refusal, which an earlier delivery of the same click may have caused.
        caller.check_not_applied(store).await?;
        let plan = self.seating.check(plan?, caller, store).await?;
        let version = plan.takes_seat.then_some(version);
        Ok(self.committer.commit(ctx, plan, version).await?)
    }
}

/// Works out a change from a channel's games and the time. It runs again after each conflict.
pub(super) trait Planner:
    Fn(&ChannelGames, Timestamp) -> Result<Plan, RequestError>
{
}

impl<F: Fn(&ChannelGames, Timestamp) -> Result<Plan, RequestError>> Planner for F {}
