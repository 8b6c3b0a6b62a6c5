//! What a host or a moderator can change after a tournament has been posted.

use super::calendar::{Schedule, Series};
use super::format::System;
use super::{Stage, Tournament};
use crate::model::{Refusal, TimeControl, Timestamp, UserId, Zone};
use crate::rules::Variant;

#[derive(Clone)]
pub enum Edit {
    System(System),
    Clock(TimeControl),
    Board(Variant),
    /// A new name, a new time, or both.
    Details(Option<String>, Option<(Schedule, Zone)>),
    /// The only one that can be made after the start.
    Remove(UserId),
}

impl Tournament {
    /// Returns the tournament after `user`'s change, or why it is refused. Its entrants stay.
    pub fn edited(
        &self,
        user: UserId,
        is_moderator: bool,
        edit: Edit,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        self.check_live(now)?;
        self.check_manager(user, is_moderator)?;
        let mut next = self.next_version();
        match edit {
            Edit::Remove(player) => return next.remove(player).map(|()| next),
            _ if self.stage != Stage::Open => return Err(Refusal::TournamentStarted),
            Edit::System(system) => next.set_system(system)?,
            Edit::Clock(time_control) => next.format.time_control = time_control,
            Edit::Board(board) => next.format.board = board,
            Edit::Details(name, start) => next.set_details(name, start),
        }
        next.format.drop_misfits();
        next.format.check().map(|()| next)
    }

    fn remove(&mut self, player: UserId) -> Result<(), Refusal> {
        if self.index_of(player).is_none() || self.has_removed(player) {
            return Err(Refusal::NoSuchEntrant);
        }
        self.withdraw(player);
        self.removed.push(player);
        Ok(())
    }

    /// An arena that stays one keeps its length and its clock.
    fn set_system(&mut self, system: System) -> Result<(), Refusal> {
        if system.name() == self.format.system.name() {
            return Ok(());
        }
        if self.entrants.len() > system.max_players() {
            return Err(Refusal::TooManyForFormat(system.max_players()));
        }
        self.format.system = system;
        self.format.time_control = system.own_clock().unwrap_or(self.format.time_control);
        if let Some(series) = self.schedule.as_mut().and_then(|it| it.series.as_mut()) {
            series.rounds = None;
        }
        Ok(())
    }

    /// A series goes on from the new time, in its zone.
    fn set_details(&mut self, name: Option<String>, start: Option<(Schedule, Zone)>) {
        self.format.name = name.or(self.format.name.take());
        let Some((schedule, zone)) = start else { return };
        let first_at = schedule.starts_at;
        let series = self.series().cloned().map(|old| Series { zone, first_at, ..old });
        self.schedule = Some(Schedule { series, ..schedule });
    }
}
