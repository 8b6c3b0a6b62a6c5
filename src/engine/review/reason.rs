//! Why a move was bad, in terms that a player can see on the board.

use super::ReviewedMove;
use crate::engine::solver::Verdict::{Loss, Win};
use crate::engine::threats::{Marks, find_double_threat, wins};
use crate::rules::{Move, Position};

/// The names are those of `c4 review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ReasonKind {
    MissedFour,
    MissedBlock,
    /// The move let the opponent reach a cell that wins.
    PlayedUnder,
    AllowedDoubleThreat,
    MissedDoubleThreat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The move that wins or makes the threat, whichever side it is for.
    pub key_move: Move,
    /// A move that would have stopped a double threat.
    pub defence: Option<Move>,
    pub marks: Marks,
}

impl Reason {
    /// Returns `None` if the move was sound, or if it takes more than two moves to see why not.
    pub(super) fn of(before: &Position, played: ReviewedMove) -> Option<Self> {
        if played.score == played.best {
            return None;
        }
        let after = before.after(played.choice)?;
        match (played.best.verdict(), played.score.verdict()) {
            (Win(1), _) => Self::missed_four(before),
            (_, Loss(1)) => Self::allowed_four(before, &after),
            (_, Loss(2)) => Self::double_threat(ReasonKind::AllowedDoubleThreat, &after)
                .map(|it| Self { defence: defence(before, played, it.key_move), ..it }),
            (Win(2), _) if played.is_mistake() => {
                Self::double_threat(ReasonKind::MissedDoubleThreat, before)
            }
            _ => None,
        }
    }

    /// For a move that has no score. It names a threat only if another move would have allowed none.
    pub(super) fn by_the_rules(before: &Position, choice: Move) -> Option<Self> {
        let after = before.after(choice).filter(|after| after.outcome().is_none())?;
        let mut others = before.legal_moves().filter_map(|choice| before.after(choice));
        let could_hold = others.any(|next| wins(&next, next.turn()).is_empty());
        let could_defend =
            || !safe_moves(before).is_empty() && wins(&after, after.turn()).is_empty();
        Self::missed_four(before)
            .or_else(|| Self::allowed_four(before, &after).filter(|_| could_hold))
            .or_else(|| {
                Self::double_threat(ReasonKind::AllowedDoubleThreat, &after)
                    .filter(|_| could_defend())
            })
    }

    /// A four that was there to block comes before one that the move has opened.
    fn allowed_four(before: &Position, after: &Position) -> Option<Self> {
        let (old, open) = (wins(before, after.turn()), wins(after, after.turn()));
        match open.iter().find(|cell| old.contains(cell)) {
            Some(&block) => Self::four(ReasonKind::MissedBlock, after, block),
            None => Self::four(ReasonKind::PlayedUnder, after, *open.first()?),
        }
    }

    fn missed_four(before: &Position) -> Option<Self> {
        Self::four(ReasonKind::MissedFour, before, *wins(before, before.turn()).first()?)
    }

    /// The line that the side to move completes with `key_move`.
    fn four(kind: ReasonKind, position: &Position, key_move: Move) -> Option<Self> {
        let marks = Marks::of(position, position.turn(), vec![position.landing(key_move).ok()?]);
        Some(Self { kind, key_move, defence: None, marks })
    }

    /// The double threat that the side to move can make.
    fn double_threat(kind: ReasonKind, position: &Position) -> Option<Self> {
        let (key_move, cells) = find_double_threat(position)?;
        let marks = Marks::of(&position.after(key_move)?, position.turn(), cells.into());
        Some(Self { kind, key_move, defence: None, marks })
    }
}

/// Returns a safe move: the nearest to `threat` if the game was lost anyway, and otherwise one that
/// is known to keep the result.
fn defence(position: &Position, played: ReviewedMove, threat: Move) -> Option<Move> {
    let safe = safe_moves(position);
    if played.is_mistake() && safe.len() > 1 {
        return played.better;
    }
    safe.into_iter().min_by_key(|choice| choice.index().abs_diff(threat.index()))
}

/// Returns the moves that leave the opponent no win and no double threat.
fn safe_moves(position: &Position) -> Vec<Move> {
    let is_safe =
        |next: Position| wins(&next, next.turn()).is_empty() && find_double_threat(&next).is_none();
    position.legal_moves().filter(|&it| position.after(it).is_some_and(is_safe)).collect()
}
