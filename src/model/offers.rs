//! What takes both players' consent: a draw, an undo and a rematch.

use std::time::Duration;

use super::{Ending, Game, Offer, OfferKind, Offers, Phase, Refusal, Rematch, Timestamp, UserId};
use crate::rules::Side;

/// How far apart the two presses of Rematch may be.
pub const REMATCH_WINDOW: Duration = Duration::from_mins(5);

impl Game {
    /// Gives the offers of the present turn.
    pub fn offers(&self) -> Offers {
        match self.phase {
            Phase::Playing(offers) => offers,
            _ => Offers::default(),
        }
    }

    /// Gives how far a rematch has got, if the game has ended in a way that offers one.
    pub fn rematch_state(&self) -> Option<Rematch> {
        match self.phase {
            _ if self.terms.tournament.is_some() || self.has_deleted_player() => None,
            Phase::Over { ending, rematch, .. } if ending.result().is_some() => Some(rematch),
            _ => None,
        }
    }

    /// Makes an offer. Offering a draw to someone who has just offered one agrees to it.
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
            (None, Some(open), OfferKind::Draw) if open.kind == kind => self.grant(open, now),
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
        let (side, offers) = (self.playing_side(user)?, self.offers());
        let seen = |open: &Offer| open.kind == kind && revision == self.revision;
        let open = offers.open.filter(seen).ok_or(Refusal::OfferLapsed)?;
        if open.by == side {
            return Err(Refusal::OwnOffer);
        }
        self.phase = Phase::Playing(Offers { open: None, ..offers });
        if accept { self.grant(open, now) } else { Ok(()) }
    }

    /// Notes that `user` wants a rematch. The computer always does.
    pub(super) fn ask_rematch(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let side = self.side_of(user).ok_or(Refusal::NotYourGame)?;
        let next = match self.rematch_state().ok_or(Refusal::UnknownButton)? {
            Rematch::Agreed => return Err(Refusal::RematchStarted),
            state if self.computer().is_some() || state.awaits(side, now) => Rematch::Agreed,
            _ => Rematch::Wanted { by: side, at: now },
        };
        if let Phase::Over { rematch, .. } = &mut self.phase {
            *rematch = next;
        }
        Ok(())
    }

    /// Puts an offer to the other player, using up the proposer's offer for this turn.
    fn propose(&mut self, offer: Offer) -> Result<(), Refusal> {
        let mut offers = self.offers();
        if offers.made[offer.by] {
            return Err(Refusal::AlreadyOffered);
        }
        if offer.kind == OfferKind::Undo {
            self.check_undo().and(self.undo_depth(offer.by))?;
        }
        offers.made[offer.by] = true;
        offers.open = Some(offer);
        self.phase = Phase::Playing(offers);
        Ok(())
    }

    /// Carries out an offer that has been accepted.
    fn grant(&mut self, offer: Offer, now: Timestamp) -> Result<(), Refusal> {
        match offer.kind {
            OfferKind::Draw => self.finish(Ending::DrawAgreed, now),
            OfferKind::Undo => self.undo(offer.by, now)?,
        }
        Ok(())
    }
}

impl Rematch {
    /// Tells whether the other player has asked recently enough for `side` to agree.
    fn awaits(self, side: Side, now: Timestamp) -> bool {
        matches!(self, Self::Wanted { by, at } if by != side && now <= at + REMATCH_WINDOW)
    }
}
