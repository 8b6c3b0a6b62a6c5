//! Hints and analyses: how each move turns out, with the best ones marked.

use crate::commentary;
use crate::discord::http::View;
use crate::discord::render::{RenderContext, grid, small};
use crate::engine::{Forecast, Verdict};
use crate::rules::{Move, Position};
use crate::words::say;

pub fn forecast(position: &Position, forecast: &Forecast, render: RenderContext) -> View {
    let mut lines = lines(position, forecast, None, render);
    lines.push(small(&say!(render, "forecast-note")));
    View::private(lines.join("\n"))
}

/// The grid and a line for each move, with a mark on the one that was `played`.
pub(super) fn lines(
    position: &Position,
    forecast: &Forecast,
    played: Option<Move>,
    render: RenderContext,
) -> Vec<String> {
    let variant = position.variant();
    let mut lines = grid::lines(position, render);
    lines.push(say!(render, "forecast-heading", piece = render.piece(variant, position.turn())));
    let is_listed = |choice: &Move| variant.pieces_fall() || position.landing(*choice).is_ok();
    for choice in variant.moves().filter(is_listed) {
        let line = line(choice, forecast, render);
        let is_played = played == Some(choice);
        lines.push(if is_played { say!(render, "forecast-played", line) } else { line });
    }
    lines
}

/// A move is marked as best only if some other is worse.
fn line(choice: Move, forecast: &Forecast, render: RenderContext) -> String {
    let number = grid::keycap(choice);
    let Some(&(_, verdict)) = forecast.iter().find(|(listed, _)| *listed == choice) else {
        return say!(render, "forecast-full", number);
    };
    let ranks = || forecast.iter().map(|&(_, verdict)| rank(verdict));
    let stands_out = Some(rank(verdict)) == ranks().max() && ranks().min() != ranks().max();
    let verdict = match verdict {
        Some(known) => commentary::verdict(known, &render),
        None => say!(render, "verdict-unclear"),
    };
    say!(render, if stands_out { "forecast-best" } else { "forecast-column" }, number, verdict)
}

/// Larger is better for the player.
fn rank(verdict: Option<Verdict>) -> i16 {
    match verdict {
        Some(Verdict::Win(moves)) => 100 - i16::from(moves),
        Some(Verdict::Draw) | None => 0,
        Some(Verdict::Loss(moves)) => i16::from(moves) - 100,
    }
}
