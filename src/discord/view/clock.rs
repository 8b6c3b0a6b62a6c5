//! The line about the clock.

use super::{RenderContext, relative, small};
use crate::model::{Game, Phase, TimeControl};
use crate::words::say;

/// Gives the terms of a challenge's clock, or the deadline of a turn between people.
pub fn line(game: &Game, render: RenderContext) -> Option<String> {
    let (clock, due) = (game.clock, relative(game.clock.due));
    let text = match (game.phase, clock.time_control) {
        (Phase::Over { .. }, _) => return None,
        _ if game.computer().is_some() => return None,
        (_, time_control) if game.is_challenge() || game.awaits_board() => {
            say!(render, "clock-terms", terms = terms(time_control, render))
        }
        (_, TimeControl::Blitz) => {
            let (seconds, waiting) = (clock.banked().as_secs(), game.position.turn().other());
            let left = format!("{}:{:02}", seconds / 60, seconds % 60);
            say!(
                render,
                "clock-due-blitz",
                due = due,
                piece = render.piece(game.variant(), waiting),
                left = left
            )
        }
        _ => say!(render, "clock-due", due = due),
    };
    Some(small(&text))
}

/// Gives a pace in words, such as "5 minutes a move".
pub fn terms(time_control: TimeControl, render: RenderContext) -> String {
    say!(render, &format!("clock-{}", time_control.name().replace('+', "-")))
}
