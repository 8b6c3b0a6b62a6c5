//! What people can do to a tournament.

use super::entrant::Entrant;
use super::format::{MIN_PLAYERS, System};
use super::{Stage, Tournament};
use crate::model::{Refusal, Timestamp, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentAction {
    /// Enter, or come back.
    Join,
    /// Enter this and every later tournament of its series.
    JoinAlways,
    /// Leave before the start. It is refused afterwards, so that a late click cannot resign a game.
    Leave,
    Pause,
    Withdraw,
    Start,
    Cancel,
}

impl TournamentAction {
    pub fn takes_seat(self) -> bool {
        matches!(self, Self::Join | Self::JoinAlways)
    }
}

impl Tournament {
    /// Returns the tournament after `user`'s action, or why it is refused.
    pub fn after(
        &self,
        user: UserId,
        is_moderator: bool,
        action: TournamentAction,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        use TournamentAction::{Cancel, Join, JoinAlways, Leave, Pause, Start, Withdraw};
        self.check_live(now)?;
        let can_manage = self.check_manager(user, is_moderator).is_ok();
        let mut next = self.next_version();
        match action {
            Start | Cancel if !can_manage => return Err(Refusal::OnlyHost),
            Leave | Start if self.stage == Stage::Running => {
                return Err(Refusal::TournamentStarted);
            }
            Pause if self.ends_at().is_none() => return Err(Refusal::UnknownButton),
            Leave | Pause | Withdraw if !self.has_player(user) => return Err(Refusal::NotEntered),
            Withdraw if !self.has_games_left(user) => return Err(Refusal::NothingLeftToPlay),
            Leave | Withdraw => next.withdraw(user),
            Pause => next.entries_of(user).for_each(|entrant| entrant.paused = true),
            Join => next.join(user, now)?,
            JoinAlways => next.join_always(user, now)?,
            Start => next.start(now)?,
            Cancel => next.stage = Stage::Cancelled,
        }
        Ok(next)
    }

    pub fn check_manager(&self, user: UserId, is_moderator: bool) -> Result<(), Refusal> {
        if is_moderator || self.host == Some(user) { Ok(()) } else { Err(Refusal::OnlyHost) }
    }

    pub fn check_live(&self, now: Timestamp) -> Result<(), Refusal> {
        let is_over = self.ends_at().or(self.league_ends_at).is_some_and(|end| end <= now);
        if self.is_live() && !is_over { Ok(()) } else { Err(Refusal::TournamentOver) }
    }

    /// Returns it with someone withdrawn whether they like it or not, if they are in it.
    pub fn with_withdrawn(&self, user: UserId) -> Option<Self> {
        let mut next = self.next_version();
        next.withdraw(user);
        (self.is_live() && self.has_player(user)).then_some(next)
    }

    /// Returns the tournament with `user` erased. Erasing the host also removes its name, and
    /// cancels it if it is still open. A finished one keeps its places.
    pub fn without(&self, user: UserId) -> Self {
        let mut next = self.next_version();
        if self.is_live() {
            next.withdraw(user);
        }
        next.entries_of(user).for_each(|entrant| entrant.player = None);
        next.removed.retain(|&removed| removed != user);
        if next.host.take_if(|host| *host == user).is_some() {
            next.format.name = None;
            next.stage = if self.stage == Stage::Open { Stage::Cancelled } else { self.stage };
        }
        next
    }

    /// Whether people can join or come back.
    pub fn takes_entries(&self) -> bool {
        self.takes_entries_in(self.rounds.len())
    }

    /// Whether someone who withdraws can come back, even if their resignation ends the round.
    pub fn lets_people_return(&self) -> bool {
        self.takes_entries_in(self.rounds.len() + 1)
    }

    /// A Swiss takes them until half its rounds are played.
    fn takes_entries_in(&self, round: usize) -> bool {
        let rounds = self.round_count();
        match (self.stage, self.format.system) {
            (Stage::Open, _) | (Stage::Running, System::Arena { .. }) => true,
            (Stage::Running, System::Swiss) if !self.is_match() => {
                2 * round.saturating_sub(1) < rounds && round < rounds
            }
            _ => false,
        }
    }

    /// Entrant order breaks ties in pairing, so it is shuffled, seeded by the random id.
    pub(super) fn start(&mut self, now: Timestamp) -> Result<(), Refusal> {
        if self.entrants.len() < MIN_PLAYERS {
            return Err(Refusal::TooFewPlayers(MIN_PLAYERS));
        }
        fastrand::Rng::with_seed(self.id.0).shuffle(&mut self.entrants);
        self.stage = Stage::Running;
        self.started_at = Some(now);
        if self.is_arena() {
            self.arena.begin(self.entrants.len());
        } else {
            self.format.rounds = self.round_count().try_into().ok();
        }
        self.is_all_play_all = self.format.system == System::RoundRobin || self.is_match();
        self.league_ends_at = self.format.is_league().then(|| now + self.league_length());
        Ok(())
    }

    fn join(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        if self.has_removed(user) {
            return Err(Refusal::Removed);
        }
        let known = self.index_of(user);
        if known.is_some_and(|index| self.entrants[index].wants_games()) {
            return Err(Refusal::AlreadyEntered);
        }
        if !self.takes_entries() {
            return Err(Refusal::TooLateToJoin);
        }
        let index = known.map_or_else(|| self.add_entrant(user), Ok)?;
        self.entrants[index] = Entrant { withdrawn: false, paused: false, ..self.entrants[index] };
        if self.ends_at().is_some() {
            self.arena.arrive(index, now);
        }
        Ok(())
    }

    fn join_always(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.series().ok_or(Refusal::UnknownButton)?;
        if !self.has_player(user) {
            self.join(user, now)?;
        }
        self.entries_of(user).for_each(|entrant| entrant.regular = Some(0));
        Ok(())
    }

    /// Returns their index.
    fn add_entrant(&mut self, user: UserId) -> Result<usize, Refusal> {
        let most = self.format.system.max_players();
        if self.entrants.len() >= most {
            return Err(Refusal::TournamentFull(most));
        }
        let is_late = !self.rounds.is_empty();
        self.entrants.push(Entrant { player: Some(user), is_late, ..Entrant::default() });
        Ok(self.entrants.len() - 1)
    }

    /// Removes a player before the start. After it, only keeps them out of later games.
    pub(super) fn withdraw(&mut self, user: UserId) {
        if self.stage == Stage::Open {
            self.entrants.retain(|entrant| entrant.player != Some(user));
        }
        self.entries_of(user)
            .for_each(|entrant| (entrant.withdrawn, entrant.regular) = (true, None));
    }

    fn entries_of(&mut self, user: UserId) -> impl Iterator<Item = &mut Entrant> {
        self.entrants.iter_mut().filter(move |entrant| entrant.player == Some(user))
    }
}
