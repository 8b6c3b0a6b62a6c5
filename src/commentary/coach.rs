//! The sentences of a review.

use super::{parity, side_name};
use crate::engine::{
    MoveClass, Reason, Remark, Review, ReviewedMove, Summary, Trap, TrapKind, Verdict,
};
use crate::rules::{Move, Side, Variant};
use crate::words::{Words, say};

#[derive(Clone, Copy)]
pub struct Coach<'a> {
    pub review: &'a Review,
    /// The side that is called "you".
    pub reader: Option<Side>,
    pub words: &'a Words,
}

impl Coach<'_> {
    /// Returns how the game was lost, the other moves worth naming, and who was winning if it is
    /// unfinished.
    pub fn summary(self, summary: &Summary) -> Vec<String> {
        let trap = summary.trap.iter().flat_map(|trap| [Some(self.trap(trap)), self.escape(trap)]);
        let is_faultless = self.review.is_whole() && Remark::all(self.review).is_empty();
        let faultless = is_faultless.then(|| say!(self.words, "review-no-mistakes"));
        let last_chance = |index: u8| say!(self.words, "review-last-chance", number = index + 1);
        let remarks = summary.remarks.iter().map(|remark| {
            say!(self.words, "review-turn", number = remark.index + 1, story = self.story(remark))
        });
        let trap = trap.chain([summary.last_chance.map(last_chance)]);
        trap.flatten().chain(faultless).chain(remarks).chain(self.unfinished_result()).collect()
    }

    /// Says what the trap was, and when it was set.
    pub fn trap(self, trap: &Trap) -> String {
        let key = match trap.kind {
            TrapKind::Open => "trap-open",
            TrapKind::Double => "trap-double",
            TrapKind::Stacked => "trap-stacked",
            TrapKind::PlayedUnder => "trap-under",
            TrapKind::ForcedUnder => "trap-forced",
            TrapKind::Row => "trap-row",
        };
        let cells = &trap.marks.cells;
        let [cell, second] = [cells[0], cells[cells.len() - 1]];
        let [column, second] = [cell, second].map(|cell| cell.column.index() + 1);
        let [side, loser] = [trap.winner, trap.winner.other()].map(|side| self.name(side));
        let (number, row, parity) = (trap.set + 1, cell.row + 1, parity(cell));
        let length = self.length();
        say!(self.words, key, side, loser, number, column, second, row, parity, length)
    }

    /// Says when the trap could last have been stopped.
    pub fn escape(self, trap: &Trap) -> Option<String> {
        let (escape, side) = (trap.escape?, self.name(trap.winner.other()));
        let key = if escape.still_loses { "trap-delay" } else { "trap-escape" };
        Some(say!(
            self.words,
            key,
            side,
            number = escape.index + 1,
            column = escape.choice.number()
        ))
    }

    /// Says from which move on the review is exact, unless all of it is.
    pub fn reach(self) -> Option<String> {
        let Self { review, words, .. } = self;
        let key = if review.moves.is_empty() { "review-out-of-reach" } else { "review-exact-from" };
        (!review.is_whole()).then(|| say!(words, key, number = review.exact_from() + 1))
    }

    /// Says what a move did.
    pub fn story(self, remark: &Remark) -> String {
        match (&remark.reason, remark.exact) {
            (Some(reason), _) => self.visible_reason(remark, reason),
            (None, Some(played)) if played.is_mistake() => {
                let key = if played.is_in_sight() { "judged-hard" } else { "judged-deep" };
                say!(self.words, key, story = self.with_better_move(played))
            }
            (None, Some(played)) => self.with_better_move(played),
            (None, None) => {
                let (side, column) = (self.name(remark.side()), remark.choice.number());
                say!(self.words, "played", side, column)
            }
        }
    }

    pub fn accuracy(self, side: Side) -> Option<String> {
        let percent = self.review.accuracy(side)?;
        Some(say!(self.words, "review-accuracy", side = self.name(side), percent))
    }

    fn visible_reason(self, remark: &Remark, reason: &Reason) -> String {
        let (side, length) = (self.name(remark.side()), self.length());
        let (column, key) = (remark.choice.number(), reason.key_move.number());
        let message = format!("reason-{}", <&str>::from(reason.kind));
        let mut parts = vec![say!(self.words, &message, side, column, key, length)];
        parts.extend(
            reason.defence.map(|it| say!(self.words, "reason-defence", column = it.number())),
        );
        parts.join("; ")
    }

    /// Returns the judgement of a move, with the better move if that is known.
    fn with_better_move(self, played: ReviewedMove) -> String {
        let (words, length) = (self.words, self.length());
        let better = |column: u8| match played.best.verdict() {
            Verdict::Win(moves) => say!(words, "better-wins", column, moves, length),
            Verdict::Draw => say!(words, "better-draws", column),
            Verdict::Loss(_) => say!(words, "better-lasts", column),
        };
        let mut parts = vec![self.judgement(played)];
        parts.extend(played.better.map(Move::number).map(better));
        parts.join("; ")
    }

    /// Returns what a move did, such as "Yellow played 3 and turned a win into a loss".
    fn judgement(self, played: ReviewedMove) -> String {
        let key = match (played.class(), played.best.verdict()) {
            (MoveClass::Best, Verdict::Win(1)) => "won",
            (MoveClass::KeepsResult, Verdict::Win(_)) => "slower",
            (MoveClass::KeepsResult, _) => "sooner",
            (class, _) => class.into(),
        };
        let (side, column) = (self.name(played.side()), played.choice.number());
        let judgement = say!(self.words, &format!("judged-{key}"), side, column);
        match played.score.verdict() {
            Verdict::Loss(moves @ ..=ReviewedMove::SHORT_WIN) if played.score != played.best => {
                say!(self.words, "judged-allowing", judgement, moves, length = self.length())
            }
            _ => judgement,
        }
    }

    /// Says who could force a win after the last move, if the game is unfinished.
    fn unfinished_result(self) -> Option<String> {
        let last = self.review.moves.last().filter(|_| self.review.position.outcome().is_none())?;
        Some(match last.leader() {
            Some((side, moves)) => {
                say!(self.words, "review-left-won", side = self.name(side), moves)
            }
            None => say!(self.words, "review-left-drawn"),
        })
    }

    /// The messages have a form of their own for the name `you`.
    fn name(self, side: Side) -> String {
        if self.reader == Some(side) {
            return "you".to_owned();
        }
        side_name(Variant::Classic, side, self.words)
    }

    fn length(self) -> u8 {
        self.review.position.variant().line_length()
    }
}
