//! Planning a change and committing it, again and again until no other write comes first.

use super::channel::ChannelGames;
use super::commit::WriteContext;
use super::committed::Committed;
use super::plan::Plan;
use super::{Lobby, seating};
use crate::model::Timestamp;
use crate::runtime::{RequestError, request_deadline};

/// Commits what `plan` makes of a channel's games.
///
/// An ordinary move is planned from memory and committed at once. Anything else, and any
/// refusal, is decided only after a fresh read.
pub(super) async fn change(
    lobby: &Lobby,
    ctx: &WriteContext,
    plan: impl Planner,
) -> Result<Committed, RequestError> {
    let now = lobby.runtime.now();
    let from_memory = lobby
        .live
        .read(ctx.place.channel, |channel| channel.is_up_to_date(now).then(|| plan(channel, now)));
    let may_take_seat = match from_memory {
        Some(Ok(simple)) if !simple.needs_checks() => {
            if let Some(committed) = lobby.committer.commit(ctx, simple, None).await? {
                return Ok(committed);
            }
            false
        }
        Some(Err(_)) => false,
        Some(Ok(_)) | None => true,
    };
    retry_commit(lobby, ctx, may_take_seat, plan).await
}

/// Reads, plans and commits until that works, is refused, or runs out of time.
///
/// Requests that may take a seat go in turns, by person and by channel. Otherwise a crowd would
/// all retry after each commit, and one person could pass their limits in many channels at once.
async fn retry_commit(
    lobby: &Lobby,
    ctx: &WriteContext,
    may_take_seat: bool,
    plan: impl Planner,
) -> Result<Committed, RequestError> {
    let turns = async {
        let caller = ctx.caller.filter(|_| may_take_seat)?;
        let person = lobby.person_turns.lock(caller.user).await;
        Some((person, lobby.channel_turns.lock(caller.place.channel).await))
    };
    let _turns = lobby.runtime.db.wait_in_queue(ctx.deadline, turns).await?;
    let ctx = &WriteContext { deadline: ctx.deadline.max(request_deadline()), ..*ctx };
    loop {
        if let Some(committed) = try_commit(lobby, ctx, &plan).await? {
            seating::record_ping(lobby, &committed);
            return Ok(committed);
        }
    }
}

/// Reads, plans and commits once. Returns `None` if another write came first.
async fn try_commit(
    lobby: &Lobby,
    ctx: &WriteContext,
    plan: &impl Planner,
) -> Result<Option<Committed>, RequestError> {
    let version = lobby.committer.refresh(ctx, ctx.moment(&lobby.runtime.time)).await?;
    let moment = ctx.moment(&lobby.runtime.time);
    let plan = lobby.live.read(ctx.place.channel, |channel| plan(channel, moment));
    let Some(caller) = ctx.caller else {
        return Ok(lobby.committer.commit(ctx, plan?, None).await?);
    };
    let store = lobby.runtime.db.until(ctx.deadline);
    // This comes before a refusal, which an earlier delivery of the same click may have caused.
    caller.check_not_applied(store).await?;
    let plan = seating::check(lobby, plan?, caller, store).await?;
    let version = plan.takes_seat.then_some(version);
    Ok(lobby.committer.commit(ctx, plan, version).await?)
}

/// Works out a change from a channel's games and the time. It runs again after each conflict.
pub(super) trait Planner:
    Fn(&ChannelGames, Timestamp) -> Result<Plan, RequestError>
{
}

impl<F: Fn(&ChannelGames, Timestamp) -> Result<Plan, RequestError>> Planner for F {}
