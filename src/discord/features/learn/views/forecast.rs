//! How each move turns out: a line for the wins, one for the draws and one for the losses.

use crate::discord::http::View;
use crate::discord::render::{Grid, RenderContext, facts, keycap, small};
use crate::engine::{Forecast, Verdict};
use crate::rules::{Move, Position};
use crate::words::say;

type Judged = (Move, Option<Verdict>);

pub fn hint(position: &Position, forecast: &Forecast, render: RenderContext) -> View {
    View::private(Grid::new(position, render).between(&[], &or_result(position, forecast, render)))
}

/// The lines, between whose move it is and how to read them. A finished position has its result.
pub fn or_result(position: &Position, forecast: &Forecast, render: RenderContext) -> Vec<String> {
    if position.outcome().is_some() {
        return vec![facts::result(position, None, render)];
    }
    let piece = facts::piece_and_colour(position.variant(), position.turn(), render);
    let mut text = vec![say!(render, "forecast-heading", piece)];
    text.extend(lines(forecast, render));
    text.extend(note(forecast, render));
    text
}

/// The best moves come first. Those that turn out alike share their number of moves.
fn lines(forecast: &Forecast, render: RenderContext) -> Vec<String> {
    let mut moves = forecast.clone();
    moves.sort_by_key(|&(choice, verdict)| (-rank(verdict), choice));
    let line = |alike: &[Judged]| {
        let groups = alike.chunk_by(|one, other| one.1 == other.1).map(|it| group(it, render));
        say!(render, key(alike[0].1), moves = groups.collect::<Vec<_>>().join(" · "))
    };
    moves.chunk_by(|one, other| key(one.1) == key(other.1)).map(line).collect()
}

/// Explains "in 3", if any move wins or loses.
fn note(forecast: &Forecast, render: RenderContext) -> Option<String> {
    let has_count = forecast.iter().any(|&(_, verdict)| rank(verdict) != 0);
    has_count.then(|| small(&say!(render, "forecast-note")))
}

fn group(alike: &[Judged], render: RenderContext) -> String {
    let columns: String = alike.iter().map(|&(choice, _)| keycap(choice)).collect();
    match alike[0].1 {
        Some(Verdict::Win(1)) => say!(render, "forecast-now", columns),
        Some(Verdict::Win(moves) | Verdict::Loss(moves)) => {
            say!(render, "forecast-in", columns, moves)
        }
        _ => columns,
    }
}

fn key(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Win(_)) => "forecast-wins",
        Some(Verdict::Draw) => "forecast-draws",
        Some(Verdict::Loss(_)) => "forecast-loses",
        None => "forecast-unclear",
    }
}

/// Larger is better for the player.
fn rank(verdict: Option<Verdict>) -> i16 {
    match verdict {
        Some(Verdict::Win(moves)) => 100 - i16::from(moves),
        Some(Verdict::Draw) | None => 0,
        Some(Verdict::Loss(moves)) => i16::from(moves) - 100,
    }
}
