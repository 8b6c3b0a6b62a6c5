//! One person's part in a game: what they may do in it, and what it stores about them.

use super::{CrossServer, Ending, Game, Phase, Player, SECOND_TAP};
use crate::model::{GameId, Prefs, Refusal, Timestamp, UserId};
use crate::rules::Side;

#[derive(Clone, Copy)]
pub struct Participant<'a> {
    game: &'a Game,
    user: UserId,
    /// `None` for an onlooker.
    side: Option<Side>,
}

impl<'a> Participant<'a> {
    pub(super) fn new(game: &'a Game, user: UserId) -> Self {
        Self { game, user, side: game.side_of(user) }
    }

    /// The computer answers so soon that against it, it is always the person's turn.
    pub fn has_turn(self) -> bool {
        self.side == Some(self.game.position.turn()) || self.game.seats.computer().is_some()
    }

    pub fn is_invited(self) -> bool {
        self.game.invitee() == Some(self.user)
    }

    /// True if the game is still a challenge, and they made it.
    pub fn is_challenger(self) -> bool {
        self.game.is_challenge() && self.side == Some(self.game.terms.starter())
    }

    /// When they last started, accepted, moved in, picked or ended the game. It is 0 if they never have.
    pub fn touched_at(self) -> Timestamp {
        self.side.map(|side| self.game.clock.touched_at[side]).unwrap_or_default()
    }

    /// True if the game is over, and a press of theirs now may be a second tap of the one that ended it.
    pub fn has_just_ended(self, now: Timestamp) -> bool {
        let anyones = self.game.phase.ended_at().filter(|_| self.game.has_team());
        !self.game.is_live() && now < anyones.unwrap_or(self.touched_at()) + SECOND_TAP
    }

    pub(super) fn side(self) -> Result<Side, Refusal> {
        self.side.ok_or(Refusal::NotYourGame)
    }

    /// Their side in a challenge or game that has not ended.
    pub(super) fn live_side(self) -> Result<Side, Refusal> {
        self.game.check_live()?;
        self.side.ok_or(match self.game {
            game if game.is_open() => Refusal::JoinFirst,
            game if game.has_team() => Refusal::OnlyVotes,
            _ => Refusal::NotYourGame,
        })
    }

    /// Their side in a game that has been accepted and has not ended.
    pub fn playing_side(self) -> Result<Side, Refusal> {
        let side = self.live_side()?;
        if self.game.is_challenge() {
            return Err(Refusal::NotAccepted);
        }
        Ok(side)
    }

    /// A hint is allowed only against the computer, on one's own turn.
    pub fn check_hint(self) -> Result<(), Refusal> {
        let side = self.playing_side()?;
        self.game.seats.computer().ok_or(Refusal::HintAgainstPerson)?;
        self.game.check_turn(side)
    }

    /// Refuses unless the game is an open challenge that they have made.
    pub fn check_own_open(self) -> Result<(), Refusal> {
        self.check_challenger()?;
        if !self.game.is_open() {
            return Err(Refusal::UnknownButton);
        }
        Ok(())
    }

    pub(super) fn check_challenger(self) -> Result<(), Refusal> {
        self.check_not_started()?;
        if self.is_challenger() { Ok(()) } else { Err(Refusal::OnlyStarter) }
    }

    pub(super) fn check_invited(self) -> Result<(), Refusal> {
        self.check_not_started()?;
        if self.is_invited() { Ok(()) } else { Err(Refusal::OnlyChallenged) }
    }

    fn check_not_started(self) -> Result<(), Refusal> {
        self.game.check_live()?;
        if self.game.is_challenge() { Ok(()) } else { Err(Refusal::AlreadyStarted) }
    }

    /// How the live game ends if they leave for good.
    pub(super) fn ending_if_left(self) -> Ending {
        match self.side.filter(|_| !self.game.is_challenge()) {
            Some(loser) => Ending::Resigned { loser },
            None if self.is_invited() => Ending::Declined,
            None => Ending::Cancelled,
        }
    }

    /// Returns the game with their new preferences, or `None` if nothing would change.
    pub fn with_prefs(self, prefs: Prefs) -> Option<Game> {
        let side = self.side.filter(|&side| self.game.appearance.prefs[side] != prefs)?;
        Some(self.game.changed(|next| next.set_prefs(side, prefs)))
    }

    /// True if the game stores their id, as a player, a voter whom it honours, or the moderator who stopped it.
    pub fn is_named(self) -> bool {
        let stopped = Ending::Stopped { by: Some(self.user) };
        let is_honoured =
            self.game.teams.iter().flat_map(|it| it.honoured()).any(|it| it == self.user);
        self.side.is_some() || is_honoured || self.game.phase.ending() == Some(stopped)
    }

    /// Returns a copy for their data export, without the other player's preferences or game.
    pub fn exported(self) -> Game {
        let mut copy = self.game.clone();
        for side in Side::BOTH.into_iter().filter(|&side| self.side != Some(side)) {
            forget_player(&mut copy, side);
        }
        copy.appearance.starter_language.take_if(|_| self.is_invited());
        copy.teams.iter_mut().for_each(|teams| teams.keep_honours_of(|user| user == self.user));
        if let Some(CrossServer::Link(link)) = &mut copy.terms.cross_server {
            link.game = GameId(0);
        }
        copy
    }

    /// Returns the ended game with them erased, or `None` if it is then in nobody's history and can
    /// be deleted.
    pub fn erased(self) -> Option<Game> {
        let mut next = self.game.next_version();
        if let Some(side) = self.side {
            next.seats[side] = Some(Player::Deleted);
            forget_player(&mut next, side);
        }
        if let Phase::Over { ending: Ending::Stopped { by }, .. } = &mut next.phase {
            by.take_if(|by| *by == self.user);
        }
        next.teams.iter_mut().for_each(|teams| teams.keep_honours_of(|user| user != self.user));
        let has_player = next.has_team() || Side::BOTH.iter().any(|&it| next.person(it).is_some());
        (has_player && next.phase.ending()?.was_played()).then_some(next)
    }
}

fn forget_player(game: &mut Game, side: Side) {
    game.appearance.prefs[side] = Prefs::default();
    game.clock.pings[side] = false;
    game.clock.touched_at[side] = Timestamp::default();
}
