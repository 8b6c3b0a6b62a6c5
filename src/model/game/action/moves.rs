//! Playing a move, which may also accept a challenge or end the game.

use crate::model::game::{Ending, Game, Offers, Phase, Player, TurnEvent};
use crate::model::{Refusal, Timestamp, UserId};
use crate::rules::{Move, Side, Variant};

/// The move that a typed column number means.
pub fn move_in_column(variant: Variant, number: i64) -> Result<Move, Refusal> {
    if !variant.pieces_fall() {
        return Err(Refusal::NoColumns);
    }
    let choice = variant.moves().find(|choice| i64::from(choice.number()) == number);
    choice.ok_or(Refusal::NoSuchColumn { width: variant.width() })
}

pub struct MovePlayer<'a> {
    game: &'a mut Game,
    now: Timestamp,
}

impl<'a> MovePlayer<'a> {
    pub fn new(game: &'a mut Game, now: Timestamp) -> Self {
        Self { game, now }
    }

    pub fn play_typed(self, user: UserId, column: i64) -> Result<(), Refusal> {
        let side = self.game.participant(user).live_side()?;
        let choice = move_in_column(self.game.variant(), column)?;
        self.play(side, choice)
    }

    /// Plays a clicked move, if the position is still the one that `user` saw.
    ///
    /// The click accepts or joins a challenge even if that has changed, but then plays nothing.
    pub fn play_clicked(self, user: UserId, choice: Move, revision: u32) -> Result<(), Refusal> {
        if self.game.is_open() && self.game.side_of(user).is_none() {
            self.game.seats.yellow = Some(Player::Person(user));
        }
        let side = self.game.participant(user).live_side()?;
        if self.is_challenged(side) && revision != self.game.revision {
            self.accept_only();
            return Ok(());
        }
        self.game.check_revision(revision)?;
        self.play(side, choice)
    }

    /// Plays a move, which cancels any offer.
    ///
    /// A move by the person challenged accepts the challenge. Out of turn, or if an opening is to be
    /// dealt, that is all that it does.
    pub fn play(self, side: Side, choice: Move) -> Result<(), Refusal> {
        let awaits_opening = self.game.awaits_opening();
        if self.is_challenged(side) && (self.game.position.turn() != side || awaits_opening) {
            self.accept_only();
            return Ok(());
        }
        if self.game.is_searching() {
            return Err(Refusal::Searching);
        }
        if awaits_opening {
            return Err(Refusal::OpeningFirst);
        }
        self.game.check_turn(side)?;
        self.place_piece(side, choice)
    }

    fn place_piece(self, side: Side, choice: Move) -> Result<(), Refusal> {
        let accepts = self.is_challenged(side);
        let Self { game, now } = self;
        let (width, withheld) = (game.variant().width(), game.time_withheld());
        game.position.play(choice).map_err(|error| Refusal::from_move_error(error, width))?;
        game.revision = game.revision.wrapping_add(1);
        game.clock.ping_messages[side] = None;
        game.clock.owes_ping = false;
        game.set_poll(None);
        match game.position.outcome() {
            Some(outcome) => game.finish(Ending::ByMove(outcome), now),
            None if accepts => game.begin_by_consent(now),
            None if game.is_challenge() => {}
            None => {
                let lapsed = game.phase.offers().open.map(|_| Offers::after(TurnEvent::Lapsed));
                game.phase = Phase::Playing(lapsed.unwrap_or_default());
                game.clock.after_move(withheld, now);
                game.clock.due = game.clock.due.minus(game.time_withheld());
                game.extend_first_move(now);
                game.extend_teams_turn(now);
            }
        }
        Ok(())
    }

    fn accept_only(self) {
        self.game.begin(self.now);
        self.game.phase = Phase::Playing(Offers::after(TurnEvent::BeganWithoutMove));
    }

    /// True if the game is a challenge that `side` has yet to accept.
    fn is_challenged(&self, side: Side) -> bool {
        self.game.is_challenge() && side != self.game.terms.starter()
    }
}
