//! Hints and analyses.

use super::{View, Voice, grid, small};
use crate::commentary;
use crate::engine::{Forecast, Verdict};
use crate::rules::{Move, Position};
use crate::words::say;

/// Gives a position with how each of its moves turns out, the best ones starred.
pub fn forecast(position: &Position, forecast: &Forecast, voice: Voice) -> View {
    let mut lines = lines(position, forecast, None, voice);
    lines.push(small(&say!(voice, "forecast-note")));
    View::private(lines.join("\n"))
}

/// Gives the grid and a line for each move, with a mark on the one that was `played`.
pub(super) fn lines(
    position: &Position,
    forecast: &Forecast,
    played: Option<Move>,
    voice: Voice,
) -> Vec<String> {
    let variant = position.variant();
    let mut lines = grid::lines(position, voice);
    lines.push(say!(voice, "forecast-heading", piece = voice.piece(variant, position.turn())));
    let worth_listing = |choice: &Move| variant.pieces_fall() || position.landing(*choice).is_ok();
    lines.extend(variant.moves().filter(worth_listing).map(|choice| {
        match line(choice, forecast, voice) {
            line if played == Some(choice) => say!(voice, "forecast-played", line = line),
            line => line,
        }
    }));
    lines
}

/// Gives the line for one move. A move is starred only if some other is worse.
fn line(choice: Move, forecast: &Forecast, voice: Voice) -> String {
    let number = grid::keycap(choice);
    let Some(&(_, verdict)) = forecast.iter().find(|(listed, _)| *listed == choice) else {
        return say!(voice, "forecast-full", number = number);
    };
    let merits = || forecast.iter().map(|&(_, verdict)| merit(verdict));
    let stands_out = Some(merit(verdict)) == merits().max() && merits().min() != merits().max();
    let key = if stands_out { "forecast-best" } else { "forecast-column" };
    say!(voice, key, number = number, verdict = describe(verdict, voice))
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
fn describe(verdict: Option<Verdict>, voice: Voice) -> String {
    verdict
        .map_or_else(|| say!(voice, "verdict-unclear"), |known| commentary::verdict(known, &voice))
}
