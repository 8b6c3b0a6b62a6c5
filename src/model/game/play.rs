//! What happens during a turn: moves, draw offers and undos.

use super::{Ending, Game, Offer, OfferKind, Offers, Phase, Player, TurnEvent};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::{BySide, Move, Side};

impl Game {
    /// Returns the game after the computer's move. Refuses a move computed for an older revision.
    pub fn after_computer(
        &self,
        choice: Move,
        revision: u32,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        self.check_live()?;
        self.check_revision(revision)?;
        let mut next = self.next_version();
        next.play(self.position.turn(), choice, now)?;
        // The person's turn comes at once, so what they last did is still the latest event.
        if next.is_live() {
            next.phase = self.phase;
        }
        Ok(next)
    }

    pub fn column(&self, number: i64) -> Result<Move, Refusal> {
        if !self.variant().pieces_fall() {
            return Err(Refusal::NoColumns);
        }
        let choice = self.variant().moves().find(|choice| i64::from(choice.number()) == number);
        choice.ok_or(Refusal::NoSuchColumn { width: self.variant().width() })
    }

    /// Plays a clicked move for `user`, if the board is still the one that they saw.
    ///
    /// The click accepts or joins a challenge even if the board has changed, but then plays nothing.
    pub(super) fn play_clicked(
        &mut self,
        user: UserId,
        choice: Move,
        revision: u32,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if self.is_open() && self.side_of(user).is_none() {
            self.seats.yellow = Some(Player::Person(user));
        }
        let side = self.live_side(user)?;
        if self.awaits_answer_of(side) && revision != self.revision {
            return self.accept(user, now);
        }
        self.check_revision(revision)?;
        self.play(side, choice, now)
    }

    /// Returns how many moves must be taken back to undo the last move of `side`.
    fn undo_depth(&self, side: Side) -> Result<usize, Refusal> {
        let depth = if self.position.turn() == side { 2 } else { 1 };
        if depth > self.own_moves().into() {
            return Err(Refusal::NothingToUndo);
        }
        Ok(depth)
    }

    /// Takes back the last move of `side`, and any reply to it.
    fn undo(&mut self, side: Side, now: Timestamp) -> Result<(), Refusal> {
        let depth = self.undo_depth(side)?;
        self.position = self.position.rewound(depth);
        self.phase = Phase::Playing(Offers::after(TurnEvent::Undone));
        self.terms.unaided = false;
        self.clock.after_undo(depth, now);
        self.clock.ping_messages = BySide::default();
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    /// Plays a move, which cancels any offer.
    ///
    /// A move by the person challenged accepts the challenge. Out of turn, or if an opening is to be
    /// dealt, that is all that it does.
    pub(super) fn play(&mut self, side: Side, choice: Move, now: Timestamp) -> Result<(), Refusal> {
        if self.awaits_answer_of(side) && (self.position.turn() != side || self.is_balanced()) {
            self.begin_by_consent(now);
            return Ok(());
        }
        if self.is_searching() {
            return Err(Refusal::Searching);
        }
        if self.awaits_opening() {
            return Err(Refusal::OpeningFirst);
        }
        self.check_turn(side)?;
        let (width, withheld) = (self.variant().width(), self.time_withheld());
        self.position.play(choice).map_err(|error| Refusal::from_move_error(error, width))?;
        self.revision = self.revision.wrapping_add(1);
        self.clock.ping_messages[side] = None;
        self.clock.owes_ping = false;
        match self.position.outcome() {
            Some(outcome) => self.finish(Ending::Board(outcome), now),
            None if self.is_challenge() && side == self.starter() => {}
            None if self.is_challenge() => self.begin_by_consent(now),
            None => {
                self.phase = Phase::playing();
                self.clock.after_move(withheld, now);
                self.clock.due = self.clock.due.minus(self.time_withheld());
                self.extend_first_move(now);
            }
        }
        Ok(())
    }

    fn check_revision(&self, revision: u32) -> Result<(), Refusal> {
        if revision != self.revision {
            return Err(Refusal::Stale);
        }
        Ok(())
    }

    /// Makes an offer. If the opponent has just offered a draw, offering one back accepts it.
    pub(super) fn offer(
        &mut self,
        user: UserId,
        kind: OfferKind,
        revision: Option<u32>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let by = self.playing_side(user)?;
        self.check_revision(revision.unwrap_or(self.revision))?;
        match (self.computer(), self.offers().open, kind) {
            (Some(_), _, OfferKind::Undo) => self.undo(by, now),
            (Some(_), _, OfferKind::Draw) => Err(Refusal::ComputerPlaysOn),
            (None, None, _) => self.propose(Offer { kind, by }),
            (None, Some(open), _) if open.by == by => Err(Refusal::AlreadyOffered),
            (None, Some(open), OfferKind::Draw) if open.kind == kind => {
                self.accept_offer(open, now)
            }
            (None, Some(_), _) => Err(Refusal::AnswerFirst),
        }
    }

    /// Accepts or declines the other player's offer, if it is still the one that they saw.
    pub(super) fn answer(
        &mut self,
        user: UserId,
        kind: OfferKind,
        revision: u32,
        accept: bool,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let side = self.playing_side(user)?;
        let offers = self.offers();
        let seen = |open: &Offer| open.kind == kind && revision == self.revision;
        let open = offers.open.filter(seen).ok_or(Refusal::OfferLapsed)?;
        if open.by == side {
            return Err(Refusal::OwnOffer);
        }
        self.phase =
            Phase::Playing(Offers { open: None, event: Some(TurnEvent::Declined), ..offers });
        if accept { self.accept_offer(open, now) } else { Ok(()) }
    }

    /// Takes back the player's own offer. It still counts as their one offer for this turn.
    pub(super) fn withdraw(&mut self, user: UserId, revision: u32) -> Result<(), Refusal> {
        let side = self.playing_side(user)?;
        let offers = self.offers();
        let open = offers.open.filter(|_| revision == self.revision).ok_or(Refusal::OfferLapsed)?;
        if open.by != side {
            return Err(Refusal::NotYourOffer);
        }
        self.phase =
            Phase::Playing(Offers { open: None, event: Some(TurnEvent::Withdrawn), ..offers });
        Ok(())
    }

    /// Opens an offer, which uses up the player's one offer for this turn.
    fn propose(&mut self, offer: Offer) -> Result<(), Refusal> {
        let mut offers = self.offers();
        if offers.made[offer.by] {
            return Err(Refusal::AlreadyOffered);
        }
        if offer.kind == OfferKind::Undo {
            self.check_undo()?;
            self.undo_depth(offer.by)?;
        }
        offers.made[offer.by] = true;
        self.phase = Phase::Playing(Offers { open: Some(offer), event: None, ..offers });
        Ok(())
    }

    fn accept_offer(&mut self, offer: Offer, now: Timestamp) -> Result<(), Refusal> {
        match offer.kind {
            OfferKind::Draw => self.finish(Ending::DrawAgreed, now),
            OfferKind::Undo => self.undo(offer.by, now)?,
        }
        Ok(())
    }
}
