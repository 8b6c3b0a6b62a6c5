//! The one way in which games change: plan, commit, and only then remember.
//!
//! No lock is held while a move is committed. The store takes a write only if its game is as it
//! was read, and whoever loses that race reads again. So two clicks in one process are put in
//! order just as two processes are.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::plan::{Committed, Plan};
use super::room::ChannelGames;
use super::{Caller, Lobby, LobbyEvent, RequestError};
use crate::model::{Game, GameId, InteractionId, Place, Timestamp};
use crate::runtime::metrics::METRICS;
use crate::store::{Batch, ChannelVersion, ExtraGames, StoreError};

/// How long the store gets for all that one request needs. Discord waits 3 s for the answer.
pub(super) const REQUEST_TIMEOUT: Duration = Duration::from_secs(2);

/// How long after its end a game is still the one that its players' typed commands mean.
const LAST_GAME: Duration = Duration::from_hours(24);

/// A piece of work on one channel's games.
pub(super) struct WriteContext {
    pub place: Place,
    /// Who asked for it, unless a timer or the computer did.
    pub caller: Option<Caller>,
    /// A game that it names, which may have ended long ago.
    pub game: Option<GameId>,
    /// Whether it names none, and so may mean the asker's last game.
    pub looks_back: bool,
    pub deadline: Instant,
}

impl WriteContext {
    /// Gives an errand of the lobby's own.
    pub fn own(place: Place, game: Option<GameId>) -> Self {
        Self {
            place,
            caller: None,
            game,
            looks_back: false,
            deadline: Instant::now() + REQUEST_TIMEOUT,
        }
    }

    /// Gives a person's errand.
    pub fn of(caller: Caller, game: Option<GameId>) -> Self {
        Self { caller: Some(caller), looks_back: game.is_none(), ..Self::own(caller.place, game) }
    }
}

impl Lobby {
    /// Commits what `plan` makes of a channel's games, and gives what changed.
    ///
    /// A move is tried from memory. Nothing is refused, or needs vetting, without a fresh read.
    pub(super) async fn change(
        &self,
        ctx: &WriteContext,
        plan: impl Fn(&ChannelGames, Timestamp) -> Result<Plan, RequestError>,
    ) -> Result<Committed, RequestError> {
        let now = self.time.now();
        let guess = self
            .read_channel(ctx.place.channel, |room| room.is_settled(now).then(|| plan(room, now)));
        let (committed, may_seat) = match guess {
            Some(Ok(guess)) if !guess.needs_vetting() => {
                (self.commit(ctx, guess, None).await?, false)
            }
            guess => (None, guess.is_none_or(|guess| guess.is_ok())),
        };
        match committed {
            Some(change) => Ok(change),
            None => Box::pin(self.retry_commit(ctx, may_seat, plan)).await,
        }
    }

    /// Reads a channel's games again, ends those that were due by `moment`, and gives its seating.
    pub(super) async fn refresh(
        &self,
        ctx: &WriteContext,
        moment: Timestamp,
    ) -> Result<ChannelVersion, StoreError> {
        loop {
            let channel_version = self.reload(ctx).await?;
            if self.end_overdue(ctx, moment).await? {
                return Ok(channel_version);
            }
        }
    }

    /// Ends a channel's games that were due by `moment`. Tells whether none lost a race, as one may for a rating.
    async fn end_overdue(&self, ctx: &WriteContext, moment: Timestamp) -> Result<bool, StoreError> {
        let due: Vec<_> = self.read_channel(ctx.place.channel, |room| {
            let due = room.due(moment);
            due.filter_map(|game| game.at_deadline(self.uptime.downtime(game, moment), moment))
                .collect()
        });
        let timer = WriteContext { caller: None, ..*ctx };
        for game in due {
            let Some(change) = self.commit(&timer, Plan::of(game), None).await? else {
                return Ok(false);
            };
            self.announce([LobbyEvent::Changed(change.game)]);
        }
        Ok(true)
    }

    /// Refuses an interaction that has been carried out before.
    pub(super) async fn check_new(
        &self,
        interaction: InteractionId,
        deadline: Instant,
    ) -> Result<(), RequestError> {
        self.db.check_not_applied(interaction, deadline).await
    }

    /// Gives the store's answer if it comes by a deadline. A failure is noted.
    pub(super) async fn with_deadline<T>(
        &self,
        deadline: Instant,
        question: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        self.db.with_deadline(deadline, |_| question).await
    }

    /// Reads, plans and commits until that works, is refused, or has run out of time.
    ///
    /// Taking seats goes in turns: a crowd would otherwise race again after each winner, and one
    /// person could pass their limits by asking in many channels at once.
    async fn retry_commit(
        &self,
        ctx: &WriteContext,
        may_seat: bool,
        plan: impl Fn(&ChannelGames, Timestamp) -> Result<Plan, RequestError>,
    ) -> Result<Committed, RequestError> {
        let turns = async {
            let caller = ctx.caller.filter(|_| may_seat)?;
            Some((
                self.people.lock(caller.user).await,
                self.channels.lock(caller.place.channel).await,
            ))
        };
        let _turns = timeout_at(ctx.deadline, turns).await.map_err(StoreError::from)?;
        loop {
            if let Some(change) = self.attempt(ctx, &plan).await? {
                return Ok(change);
            }
        }
    }

    /// Reads, plans and commits once. Gives nothing if something else came first.
    async fn attempt(
        &self,
        ctx: &WriteContext,
        plan: impl Fn(&ChannelGames, Timestamp) -> Result<Plan, RequestError>,
    ) -> Result<Option<Committed>, RequestError> {
        let channel_version = self.refresh(ctx, self.time.now()).await?;
        let plan = self.read_channel(ctx.place.channel, |room| plan(room, self.time.now()));
        // This comes after planning, so that a refusal which the same interaction caused is caught.
        let Some(caller) = ctx.caller else {
            return Ok(self.commit(ctx, plan?, None).await?);
        };
        self.check_new(caller.interaction, ctx.deadline).await?;
        let plan = self.check_plan(plan?, caller, ctx.deadline).await?;
        let channel_version = plan.seats.then_some(channel_version);
        Ok(self.commit(ctx, plan, channel_version).await?)
    }

    /// Commits a plan and then remembers it. Gives nothing if something else came first.
    pub(super) async fn commit(
        &self,
        ctx: &WriteContext,
        mut plan: Plan,
        channel_version: Option<ChannelVersion>,
    ) -> Result<Option<Committed>, StoreError> {
        let ratings = self.rate(&mut plan.games, ctx.deadline).await?;
        let interaction = ctx.caller.map(|caller| caller.interaction);
        let batch = Batch {
            games: &plan.games,
            interaction,
            channel_version,
            ratings: &ratings,
            tournament: None,
        };
        let committed = self.write(&batch, ctx.deadline).await;
        if !committed.inspect_err(|error| self.note_failed_commit(ctx.place, &plan, error))? {
            return Ok(None);
        }
        let change = plan.change();
        self.remember(ctx.place, plan);
        Ok(change)
    }

    /// Commits a change to a game that was read from the store, whichever process it belongs to.
    ///
    /// It does nothing if the game has changed since. Another process finds out when its own write fails.
    pub(super) async fn amend(&self, game: Game, deadline: Instant) -> Result<(), StoreError> {
        let (ctx, mut games) =
            (WriteContext { deadline, ..WriteContext::own(game.place, None) }, vec![game]);
        if self.shards.carries(ctx.place.guild) {
            let ends = !games[0].is_live();
            let change = self.commit(&ctx, Plan { games, ..Plan::default() }, None).await?;
            self.announce(change.filter(|_| ends).map(|change| LobbyEvent::Changed(change.game)));
            return Ok(());
        }
        let ratings = self.rate(&mut games, deadline).await?;
        let batch = Batch { games: &games, ratings: &ratings, ..Batch::default() };
        self.write(&batch, deadline).await.map(drop)
    }

    /// Commits a batch of games, counts how that went, and tells whether it did.
    async fn write(&self, batch: &Batch<'_>, deadline: Instant) -> Result<bool, StoreError> {
        let wrote = self.db.commit(batch, deadline).await?;
        if wrote { &METRICS.commits } else { &METRICS.conflicts }.inc();
        Ok(wrote)
    }

    /// Puts a plan that has been committed into memory.
    fn remember(&self, place: Place, plan: Plan) {
        let (now, ended) = (self.time.now(), plan.games.iter().filter(|game| !game.is_live()));
        self.announce(
            ended.filter_map(|game| Some(LobbyEvent::Tournament(game.terms.tournament?.id))),
        );
        self.update_channel(place, |room| {
            if let Some(user) = plan.ping.and_then(super::Ping::challenged) {
                room.pings.note(user, now);
            }
            for game in plan.games {
                room.unstall(game.id);
                room.upsert(game, now);
            }
        });
    }

    /// Brings a channel's games into memory, with those that the errand may mean.
    async fn reload(&self, ctx: &WriteContext) -> Result<ChannelVersion, StoreError> {
        let (channel, now) = (ctx.place.channel, self.time.now());
        let (seen_versions, doubted) =
            self.read_channel(channel, |room| (room.seen_versions(ctx.game), room.needs_reload));
        let typist = ctx.caller.filter(|_| ctx.looks_back);
        let extra = ExtraGames {
            games: seen_versions.iter().map(|mark| mark.id).chain(ctx.game).collect(),
            last_of: typist.map(|caller| (caller.user, now.minus(LAST_GAME))),
        };
        let (channel_version, games) =
            self.with_deadline(ctx.deadline, self.store().channel(channel, &extra)).await?;
        let changed = self.update_channel(ctx.place, |room| {
            room.needs_reload &= !doubted;
            room.merge(&seen_versions, games, now)
        });
        // Any other change was made by another process, which draws it.
        self.announce(changed.into_iter().filter(|_| doubted).map(LobbyEvent::Changed));
        Ok(channel_version)
    }

    /// Notes a failed commit. If its fate is unknown, the channel is read before it changes again.
    fn note_failed_commit(&self, place: Place, plan: &Plan, error: &StoreError) {
        self.update_channel(place, |room| {
            room.needs_reload |= matches!(error, StoreError::Unconfirmed(_));
            plan.games.iter().for_each(|game| room.stall(game.id, self.time.now()));
        });
    }
}
