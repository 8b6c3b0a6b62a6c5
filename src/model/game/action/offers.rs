//! Offering a draw or asking for an undo, and answering that.

use crate::model::game::{Ending, Game, Offer, OfferKind, Offers, Phase, TurnEvent};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::{BySide, Side};

/// One of the two players of a game in progress.
pub struct Negotiator<'a> {
    game: &'a mut Game,
    side: Side,
    now: Timestamp,
}

impl<'a> Negotiator<'a> {
    pub fn new(game: &'a mut Game, user: UserId, now: Timestamp) -> Result<Self, Refusal> {
        let side = game.participant(user).playing_side()?;
        if game.has_team() {
            return Err(Refusal::OnlyVotes);
        }
        Ok(Self { game, side, now })
    }

    /// Makes an offer. If the opponent has just offered a draw, offering one back accepts it.
    pub fn offer(self, kind: OfferKind, revision: Option<u32>) -> Result<(), Refusal> {
        self.game.check_revision(revision.unwrap_or(self.game.revision))?;
        let offer = Offer { kind, by: self.side };
        match (self.game.seats.computer(), self.game.phase.offers().open, kind) {
            (Some(_), _, OfferKind::Undo) => self.accept(offer),
            (Some(_), _, OfferKind::Draw) => Err(Refusal::ComputerPlaysOn),
            (None, None, _) => self.propose(offer),
            (None, Some(open), _) if open.by == self.side => Err(Refusal::AlreadyOffered),
            (None, Some(open), OfferKind::Draw) if open.kind == kind => self.accept(open),
            (None, Some(_), _) => Err(Refusal::AnswerFirst),
        }
    }

    /// Accepts or declines the other player's offer, if it is still the one that they saw.
    pub fn answer(self, kind: OfferKind, revision: u32, accept: bool) -> Result<(), Refusal> {
        let open = self.open_at(revision).filter(|open| open.kind == kind);
        match open.ok_or(Refusal::OfferLapsed)? {
            open if open.by == self.side => return Err(Refusal::OwnOffer),
            open if accept => self.accept(open)?,
            _ => self.close(TurnEvent::Declined),
        }
        Ok(())
    }

    /// Takes back the player's own offer. It still counts as their one offer for this turn.
    pub fn withdraw(self, revision: u32) -> Result<(), Refusal> {
        if self.open_at(revision).ok_or(Refusal::OfferLapsed)?.by != self.side {
            return Err(Refusal::NotYourOffer);
        }
        self.close(TurnEvent::Withdrawn);
        Ok(())
    }

    fn open_at(&self, revision: u32) -> Option<Offer> {
        self.game.phase.offers().open.filter(|_| revision == self.game.revision)
    }

    fn propose(self, offer: Offer) -> Result<(), Refusal> {
        let offers = self.game.phase.offers().with(offer)?;
        if offer.kind == OfferKind::Undo {
            self.game.terms.check_undo()?;
            self.undo_depth(offer.by)?;
        }
        self.game.phase = Phase::Playing(offers);
        Ok(())
    }

    fn close(self, event: TurnEvent) {
        self.game.phase = Phase::Playing(self.game.phase.offers().closed(event));
    }

    fn accept(self, offer: Offer) -> Result<(), Refusal> {
        match offer.kind {
            OfferKind::Draw => self.game.finish(Ending::DrawAgreed, self.now),
            OfferKind::Undo => self.undo(offer.by)?,
        }
        Ok(())
    }

    /// Takes back the last move of `side`, and any reply to it.
    fn undo(self, side: Side) -> Result<(), Refusal> {
        let depth = self.undo_depth(side)?;
        let Self { game, now, .. } = self;
        game.position = game.position.rewound(depth);
        game.phase = Phase::Playing(Offers::after(TurnEvent::Undone));
        game.terms.unaided = false;
        game.clock.after_undo(depth, now);
        game.clock.ping_messages = BySide::default();
        game.revision = game.revision.wrapping_add(1);
        Ok(())
    }

    /// Returns how many moves must be taken back to undo the last move of `side`.
    fn undo_depth(&self, side: Side) -> Result<usize, Refusal> {
        let depth = if self.game.position.turn() == side { 2 } else { 1 };
        if depth > self.game.own_moves().into() {
            return Err(Refusal::NothingToUndo);
        }
        Ok(depth)
    }
}
