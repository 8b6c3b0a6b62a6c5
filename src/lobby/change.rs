//! The one way in which games change: plan, commit, and only then remember.
//!
//! No lock is held while a move is committed. The store takes a write only if its game is as it
//! was read, and whoever loses that race reads again. So two clicks in one process are put in
//! order just as two processes are.

use std::hash::{BuildHasher, Hash, RandomState};
use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, timeout_at};

use super::plan::{Change, Plan};
use super::room::Room;
use super::{Asker, Lobby, News, Rebuff};
use crate::game::{Game, GameId, InteractionId, Place, Timestamp};
use crate::metrics::METRICS;
use crate::store::{Batch, ChannelVersion, ExtraGames, StoreError};

/// How long the store gets for all that one request needs. Discord waits 3 s for the answer.
pub(super) const BUDGET: Duration = Duration::from_secs(2);

/// How long after its end a game is still the one that its players' typed commands mean.
const LAST_GAME: Duration = Duration::from_hours(24);

/// A piece of work on one channel's games.
pub(super) struct Errand {
    pub place: Place,
    /// Who asked for it, unless a timer or the computer did.
    pub asker: Option<Asker>,
    /// A game that it names, which may have ended long ago.
    pub game: Option<GameId>,
    /// Whether it names none, and so may mean the asker's last game.
    pub looks_back: bool,
    pub deadline: Instant,
}

impl Errand {
    /// Gives an errand of the lobby's own.
    pub fn own(place: Place, game: Option<GameId>) -> Self {
        Self { place, asker: None, game, looks_back: false, deadline: Instant::now() + BUDGET }
    }

    /// Gives a person's errand.
    pub fn of(asker: Asker, game: Option<GameId>) -> Self {
        Self { asker: Some(asker), looks_back: game.is_none(), ..Self::own(asker.place, game) }
    }
}

/// Queues, each shared by a few keys.
pub(super) struct Queues(Vec<Mutex<()>>, RandomState);

impl Default for Queues {
    /// Gives empty queues.
    fn default() -> Self {
        Self((0..=u8::MAX).map(|_| Mutex::new(())).collect(), RandomState::new())
    }
}

impl Queues {
    /// Waits for the turn of a key.
    pub async fn turn(&self, key: impl Hash) -> MutexGuard<'_, ()> {
        let [queue, ..] = self.1.hash_one(key).to_le_bytes();
        self.0[usize::from(queue)].lock().await
    }
}

impl Lobby {
    /// Commits what `plan` makes of a channel's games, and gives what changed.
    ///
    /// A move is tried from memory. Nothing is refused, or needs vetting, without a fresh read.
    pub(super) async fn change(
        &self,
        errand: &Errand,
        plan: impl Fn(&Room, Timestamp) -> Result<Plan, Rebuff>,
    ) -> Result<Change, Rebuff> {
        let now = self.time.now();
        let guess =
            self.peek(errand.place.channel, |room| room.is_settled(now).then(|| plan(room, now)));
        let (committed, may_seat) = match guess {
            Some(Ok(guess)) if !guess.needs_vetting() => {
                (self.commit(errand, guess, None).await?, false)
            }
            guess => (None, guess.is_none_or(|guess| guess.is_ok())),
        };
        match committed {
            Some(change) => Ok(change),
            None => Box::pin(self.insist(errand, may_seat, plan)).await,
        }
    }

    /// Reads a channel's games again, ends those that were due by `moment`, and gives its seating.
    pub(super) async fn refresh(
        &self,
        errand: &Errand,
        moment: Timestamp,
    ) -> Result<ChannelVersion, StoreError> {
        loop {
            let channel_version = self.reload(errand).await?;
            if self.end_overdue(errand, moment).await? {
                return Ok(channel_version);
            }
        }
    }

    /// Ends a channel's games that were due by `moment`. Tells whether none lost a race, as one may for a rating.
    async fn end_overdue(&self, errand: &Errand, moment: Timestamp) -> Result<bool, StoreError> {
        let due: Vec<_> = self.peek(errand.place.channel, |room| {
            let due = room.due(moment);
            due.filter_map(|game| game.at_deadline(self.uptime.downtime(game, moment), moment))
                .collect()
        });
        let timer = Errand { asker: None, ..*errand };
        for game in due {
            let Some(change) = self.commit(&timer, Plan::of(game), None).await? else {
                return Ok(false);
            };
            self.announce([News::Changed(change.game)]);
        }
        Ok(true)
    }

    /// Refuses an interaction that has been carried out before.
    pub(super) async fn check_new(
        &self,
        interaction: InteractionId,
        deadline: Instant,
    ) -> Result<(), Rebuff> {
        let is_old = self.ask(deadline, self.store.has_applied(interaction)).await?;
        (!is_old).then_some(()).ok_or(Rebuff::Duplicate)
    }

    /// Gives the store's answer if it comes by a deadline. A failure is noted.
    pub(super) async fn ask<T>(
        &self,
        deadline: Instant,
        question: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        // An answer that is ready at once beats any time-out, so a retry loop would never end.
        let answer = if Instant::now() < deadline {
            timeout_at(deadline, question).await.map_err(StoreError::from).flatten()
        } else {
            Err(StoreError::TimedOut)
        };
        answer.inspect_err(|error| self.note_fault(error))
    }

    /// Reads, plans and commits until that works, is refused, or has run out of time.
    ///
    /// Taking seats goes in turns: a crowd would otherwise race again after each winner, and one
    /// person could pass their limits by asking in many channels at once.
    async fn insist(
        &self,
        errand: &Errand,
        may_seat: bool,
        plan: impl Fn(&Room, Timestamp) -> Result<Plan, Rebuff>,
    ) -> Result<Change, Rebuff> {
        let turns = async {
            let asker = errand.asker.filter(|_| may_seat)?;
            Some((
                self.people.turn(asker.user).await,
                self.channels.turn(asker.place.channel).await,
            ))
        };
        let _turns = timeout_at(errand.deadline, turns).await.map_err(StoreError::from)?;
        loop {
            if let Some(change) = self.attempt(errand, &plan).await? {
                return Ok(change);
            }
        }
    }

    /// Reads, plans and commits once. Gives nothing if something else came first.
    async fn attempt(
        &self,
        errand: &Errand,
        plan: impl Fn(&Room, Timestamp) -> Result<Plan, Rebuff>,
    ) -> Result<Option<Change>, Rebuff> {
        let channel_version = self.refresh(errand, self.time.now()).await?;
        let plan = self.peek(errand.place.channel, |room| plan(room, self.time.now()));
        // This comes after planning, so that a refusal which the same interaction caused is caught.
        let Some(asker) = errand.asker else {
            return Ok(self.commit(errand, plan?, None).await?);
        };
        self.check_new(asker.interaction, errand.deadline).await?;
        let plan = self.vet(plan?, asker, errand.deadline).await?;
        let channel_version = plan.seats.then_some(channel_version);
        Ok(self.commit(errand, plan, channel_version).await?)
    }

    /// Commits a plan and then remembers it. Gives nothing if something else came first.
    pub(super) async fn commit(
        &self,
        errand: &Errand,
        mut plan: Plan,
        channel_version: Option<ChannelVersion>,
    ) -> Result<Option<Change>, StoreError> {
        let ratings = self.rate(&mut plan.games, errand.deadline).await?;
        let interaction = errand.asker.map(|asker| asker.interaction);
        let batch = Batch {
            games: &plan.games,
            interaction,
            channel_version,
            ratings: &ratings,
            tournament: None,
        };
        let committed = self.write(&batch, errand.deadline).await;
        if !committed.inspect_err(|error| self.note_failed_commit(errand.place, &plan, error))? {
            return Ok(None);
        }
        let change = plan.change();
        self.remember(errand.place, plan);
        Ok(change)
    }

    /// Commits a change to a game that was read from the store, whichever process it belongs to.
    ///
    /// It does nothing if the game has changed since. Another process finds out when its own write fails.
    pub(super) async fn amend(&self, game: Game, deadline: Instant) -> Result<(), StoreError> {
        let (errand, mut games) =
            (Errand { deadline, ..Errand::own(game.place, None) }, vec![game]);
        if self.shards.carries(errand.place.guild) {
            let ends = !games[0].is_live();
            let change = self.commit(&errand, Plan { games, ..Plan::default() }, None).await?;
            self.announce(change.filter(|_| ends).map(|change| News::Changed(change.game)));
            return Ok(());
        }
        let ratings = self.rate(&mut games, deadline).await?;
        let batch = Batch { games: &games, ratings: &ratings, ..Batch::default() };
        self.ask(deadline, self.write(&batch, deadline)).await.map(drop)
    }

    /// Commits a batch of games, counts how that went, and tells whether it did.
    async fn write(&self, batch: &Batch<'_>, deadline: Instant) -> Result<bool, StoreError> {
        let wrote = self.store.commit(batch, deadline).await?;
        if wrote { &METRICS.commits } else { &METRICS.conflicts }.inc();
        Ok(wrote)
    }

    /// Puts a plan that has been committed into memory.
    fn remember(&self, place: Place, plan: Plan) {
        let (now, ended) = (self.time.now(), plan.games.iter().filter(|game| !game.is_live()));
        self.announce(ended.filter_map(|game| Some(News::Tournament(game.terms.tournament?.id))));
        self.with_room(place, |room| {
            if let Some(user) = plan.ping.and_then(super::Ping::challenged) {
                room.pings.note(user, now);
            }
            for game in plan.games {
                room.unstall(game.id);
                room.absorb(game, now);
            }
        });
    }

    /// Brings a channel's games into memory, with those that the errand may mean.
    async fn reload(&self, errand: &Errand) -> Result<ChannelVersion, StoreError> {
        let (channel, now) = (errand.place.channel, self.time.now());
        let (marks, doubted) = self.peek(channel, |room| (room.marks(errand.game), room.doubtful));
        let typist = errand.asker.filter(|_| errand.looks_back);
        let extra = ExtraGames {
            games: marks.iter().map(|mark| mark.id).chain(errand.game).collect(),
            last_of: typist.map(|asker| (asker.user, now.minus(LAST_GAME))),
        };
        let (channel_version, games) =
            self.ask(errand.deadline, self.store.channel(channel, &extra)).await?;
        let changed = self.with_room(errand.place, |room| {
            room.doubtful &= !doubted;
            room.merge(&marks, games, now)
        });
        // Any other change was made by another process, which draws it.
        self.announce(changed.into_iter().filter(|_| doubted).map(News::Changed));
        Ok(channel_version)
    }

    /// Notes a failed commit. If its fate is unknown, the channel is read before it changes again.
    fn note_failed_commit(&self, place: Place, plan: &Plan, error: &StoreError) {
        self.note_fault(error);
        self.with_room(place, |room| {
            room.doubtful |= matches!(error, StoreError::Unconfirmed(_));
            plan.games.iter().for_each(|game| room.stall(game.id, self.time.now()));
        });
    }

    /// Logs and counts a failure of the store. Unless one bad row caused it, the clocks stop.
    pub(super) fn note_fault(&self, error: &StoreError) {
        tracing::error!("the database failed: {error}");
        METRICS.database_faults.inc();
        if !matches!(error, StoreError::Damaged(_)) {
            self.uptime.database_failed();
        }
    }
}
