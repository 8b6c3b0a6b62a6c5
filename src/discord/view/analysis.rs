//! Hints and analyses.

use super::{RenderContext, View, grid, small};
use crate::commentary;
use crate::engine::{Forecast, Verdict};
use crate::rules::{Move, Position};
use crate::words::say;

/// Gives a position with how each of its moves turns out, the best ones starred.
pub fn forecast(position: &Position, forecast: &Forecast, render: RenderContext) -> View {
    let mut lines = lines(position, forecast, None, render);
    lines.push(small(&say!(render, "forecast-note")));
    View::private(lines.join("\n"))
}

/// Gives the grid and a line for each move, with a mark on the one that was `played`.
pub(super) fn lines(
    position: &Position,
    forecast: &Forecast,
    played: Option<Move>,
    render: RenderContext,
) -> Vec<String> {
    let variant = position.variant();
    let mut lines = grid::lines(position, render);
    lines.push(say!(render, "forecast-heading", piece = render.piece(variant, position.turn())));
    let worth_listing = |choice: &Move| variant.pieces_fall() || position.landing(*choice).is_ok();
    lines.extend(variant.moves().filter(worth_listing).map(|choice| {
        match line(choice, forecast, render) {
            line if played == Some(choice) => say!(render, "forecast-played", line = line),
            line => line,
        }
    }));
    lines
}

/// Gives the line for one move. A move is starred only if some other is worse.
fn line(choice: Move, forecast: &Forecast, render: RenderContext) -> String {
    let number = grid::keycap(choice);
    let Some(&(_, verdict)) = forecast.iter().find(|(listed, _)| *listed == choice) else {
        return say!(render, "forecast-full", number = number);
    };
    let merits = || forecast.iter().map(|&(_, verdict)| merit(verdict));
    let stands_out = Some(merit(verdict)) == merits().max() && merits().min() != merits().max();
    let key = if stands_out { "forecast-best" } else { "forecast-column" };
    say!(render, key, number = number, verdict = describe(verdict, render))
}

/// Gives a number that is larger for a verdict that its player would prefer.
fn merit(verdict: Option<Verdict>) -> i16 {
    match verdict {
        Some(Verdict::Win(moves)) => 100 - i16::from(moves),
        Some(Verdict::Draw) | None => 0,
        Some(Verdict::Loss(moves)) => i16::from(moves) - 100,
    }
}

/// Gives a verdict, or the lack of one, in words.
fn describe(verdict: Option<Verdict>, render: RenderContext) -> String {
    verdict.map_or_else(
        || say!(render, "verdict-unclear"),
        |known| commentary::verdict(known, &render),
    )
}
