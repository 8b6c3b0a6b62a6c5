//! What a tournament does by itself: it starts, takes in results, pairs games and ends.

use std::time::Duration;

use super::format::Format;
use super::pair::{GameResult, Pair};
use super::{CalledOff, Stage, Tournament};
use crate::model::{
    Ending, Game, GameId, GameSetup, Place, Player, Timestamp, TournamentId, TournamentSlot,
};
use crate::rules::{BySide, Side};

/// Stands in for the deadline until a game's board is posted.
const NEVER: Duration = Duration::from_hours(100 * 365 * 24);

const AT_ONCE: Timestamp = Timestamp(0);

impl Tournament {
    /// The games that must be read to bring it up to date.
    pub fn open_games(&self) -> Vec<GameId> {
        let in_rounds = self.pairs().filter(|pair| pair.is_in_play());
        in_rounds.chain(&self.arena.pairs).map(|pair| pair.game).collect()
    }

    /// Those of all its rounds. An arena has none.
    pub(super) fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.rounds.iter().flat_map(|round| &round.pairs)
    }

    pub(super) fn pairs_in_play(&self) -> impl Iterator<Item = &Pair> {
        self.pairs().chain(&self.arena.pairs).filter(|pair| pair.is_in_play())
    }

    /// Takes in what its open games show: who has moved, and the results.
    pub fn with_results(mut self, games: &[Game]) -> Self {
        for pair in self.pairs_in_play().copied().collect::<Vec<_>>() {
            match games.iter().find(|game| game.id == pair.game) {
                Some(game) => self.note_game(pair, game),
                // It was deleted because both players deleted their data.
                None => self.set_pair(Pair { result: Some(GameResult::Void), ..pair }),
            }
        }
        self
    }

    /// How a live game must end now because a player withdrew or the tournament is over. A game
    /// that already counts for rating survives a cancellation or a removal, so a host cannot dodge a loss.
    pub fn forced_ending(&self, game: &Game) -> Option<Ending> {
        let counts = game.scoring().counts_for_rating();
        let plays_on = |user| self.has_player(user) || counts && self.has_removed(user);
        let has_left = |side: &Side| !game.person(*side).is_some_and(plays_on);
        match self.stage {
            _ if !game.is_live() => None,
            Stage::Finished => game.awaits_board().then_some(Ending::CalledOff),
            Stage::Cancelled if !counts => Some(Ending::CalledOff),
            _ => Side::BOTH.into_iter().find(has_left).map(|loser| Ending::Resigned { loser }),
        }
    }

    /// From when [`Tournament::advanced`] has something to do, unless that waits for a game.
    pub fn next_change_at(&self) -> Option<Timestamp> {
        match (self.stage, self.ends_at()) {
            _ if self.arena.has_results() => Some(AT_ONCE),
            (Stage::Open, _) => self.expires_at().or(self.starts_at()),
            (Stage::Running, Some(end)) => {
                Some(self.arena.pairing_at(&self.entrants).map_or(end, |at| at.min(end)))
            }
            (Stage::Running, None) if self.league_ends_at.is_some() => {
                if self.is_league_due() {
                    Some(AT_ONCE)
                } else {
                    self.league_ends_at
                }
            }
            (Stage::Running, None) => self.pairs_in_play().next().is_none().then_some(AT_ONCE),
            _ => None,
        }
    }

    /// Makes the change that is due. Returns the tournament after it, and any games that it begins.
    pub fn advanced(&self, new_id: impl FnMut() -> GameId, now: Timestamp) -> (Self, Vec<Game>) {
        let mut next = self.next_version();
        next.arena.drop_results();
        match (self.stage, self.ends_at().or(self.league_ends_at)) {
            (Stage::Open, _) => next.close_sign_up(now),
            (Stage::Running, Some(end)) if end <= now => next.finish(end),
            (Stage::Running, _) if self.is_arena() => next.arena.pair(&self.entrants, new_id, now),
            (Stage::Running, Some(_)) => next.advance_league(new_id, now),
            (Stage::Running, None) => next.pair_round(new_id, now),
            _ => {}
        }
        let old = self.open_games();
        let is_new = |pair: &&Pair| !old.contains(&pair.game);
        let games = next.pairs_in_play().filter(is_new).map(|pair| next.new_game(pair, now));
        let games = games.collect();
        (next, games)
    }

    /// Returns it cancelled by the bot, unless it has ended. With no reason, its series stops too.
    pub fn cancelled(&self, called_off: Option<CalledOff>) -> Self {
        if !self.is_live() {
            return self.next_version();
        }
        Self { stage: Stage::Cancelled, called_off, ..self.next_version() }
    }

    /// The next tournament of its series, if this one has ended and the series goes on.
    pub fn next_in_series(&self, id: TournamentId, now: Timestamp) -> Option<Self> {
        if self.stage != Stage::Finished && self.called_off.is_none() {
            return None;
        }
        let format = Format { rounds: self.series()?.rounds, ..self.format.clone() };
        let place = Place { guild: Some(self.guild), channel: self.channel };
        let could_play = self.called_off.is_none_or(|why| why == CalledOff::TooFew);
        Some(Self {
            schedule: Some(self.schedule.as_ref()?.next(now)?),
            entrants: self.entrants.iter().filter_map(|it| it.in_next(could_play)).collect(),
            bot: self.bot,
            is_unofficial: self.is_unofficial,
            has_past: self.has_past || self.stage == Stage::Finished,
            ..Self::new(id, place, self.host?, format, now).ok()?
        })
    }

    pub(super) fn finish(&mut self, at: Timestamp) {
        self.stage = Stage::Finished;
        self.finished_at = Some(at);
        self.spare_rounds.clear();
        for index in 0..self.entrants.len() {
            self.entrants[index].won_nothing = !self.has_scored_at_board(index);
        }
        self.note_turnout(self.entrants.iter().any(|entrant| entrant.has_moved));
    }

    /// Starts a tournament whose time has come, or cancels it.
    fn close_sign_up(&mut self, now: Timestamp) {
        let Some(schedule) = &self.schedule else {
            self.stage = Stage::Cancelled;
            return;
        };
        if schedule.is_missed(now) {
            self.call_off(CalledOff::Missed);
        } else if self.start(now).is_err() {
            self.call_off(CalledOff::TooFew);
            self.note_turnout(!self.entrants.is_empty());
        }
    }

    fn call_off(&mut self, why: CalledOff) {
        self.stage = Stage::Cancelled;
        self.called_off = Some(why);
    }

    fn note_turnout(&mut self, has_anyone_come: bool) {
        if let Some(series) = self.schedule.as_mut().and_then(|it| it.series.as_mut()) {
            series.note_turnout(has_anyone_come);
        }
    }

    fn note_game(&mut self, pair: Pair, game: &Game) {
        if self.stage == Stage::Running {
            let is_resigned_to =
                |side: Side| game.phase.ending() == Some(Ending::Resigned { loser: side.other() });
            let came =
                Side::BOTH.into_iter().filter(|&it| game.has_moved(it) || is_resigned_to(it));
            came.for_each(|side| self.entrants[pair.seats[side]].has_moved = true);
        }
        let Some(ending) = game.phase.ending() else { return };
        let is_yellow_first = game.terms.first_to_move() == Side::Yellow;
        let is_too_late = self.league_ends_at.is_some() && !self.is_in_time(game);
        let result = if is_too_late { GameResult::Void } else { GameResult::of(ending) };
        self.set_pair(Pair { result: Some(result), is_yellow_first, ..pair });
        if self.is_arena() && self.is_in_time(game) {
            self.arena.score(pair.seats, game, &mut self.entrants);
        }
    }

    /// Once an arena's or a league's time is up, its standings are frozen.
    pub(super) fn is_in_time(&self, game: &Game) -> bool {
        let end = self.ends_at().or(self.league_ends_at);
        self.stage == Stage::Running && game.phase.ended_at() <= end
    }

    fn set_pair(&mut self, new: Pair) {
        let in_rounds = self.rounds.iter_mut().flat_map(|round| &mut round.pairs);
        for pair in in_rounds.chain(&mut self.arena.pairs).filter(|pair| pair.game == new.game) {
            *pair = new;
        }
    }

    /// Its clock starts when its board is posted.
    fn new_game(&self, pair: &Pair, now: Timestamp) -> Game {
        let seat = |index: usize| self.entrants[index].player.map(Player::Person);
        let setup = GameSetup {
            seats: BySide { red: seat(pair.seats.red), yellow: seat(pair.seats.yellow) },
            starter: Side::Red,
            variant: self.format.board,
            time_control: self.format.time_control,
            rated: true,
            language: self.format.language,
            is_without_bot: false,
            is_balanced: self.format.is_balanced,
            games: None,
        };
        let round = self.rounds.len().try_into().unwrap_or(u8::MAX);
        let mut slot = TournamentSlot::new(self.id, round, self.format.limits_first_move(), now);
        slot.is_league = self.league_ends_at.is_some();
        let mut game = Game::new(self.board_place(), pair.game, setup, now);
        if let Some(started_at) = self.started_at.filter(|_| self.is_all_play_all) {
            // Two players get the same opening each time that they meet.
            let BySide { red, yellow } = pair.seats;
            let both = red.min(yellow) * self.entrants.len() + red.max(yellow);
            game.deal_opening(self.id.0.wrapping_add(both as u64), started_at);
        }
        game.begin(now);
        game.terms.tournament = Some(slot);
        game.clock.due = now + NEVER;
        game
    }
}
