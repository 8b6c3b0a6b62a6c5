//! How each move turns out: a line for the wins, one for the draws and one for the losses.

use crate::discord::http::View;
use crate::discord::render::{Grid, RenderContext, facts, keycap, small};
use crate::engine::{Forecast, Judged, Verdict};
use crate::words::say;

const NO_BREAK_SPACE: &str = "\u{a0}";
/// A line can break between any two emoji, unless this stands between them.
const WORD_JOINER: &str = "\u{2060}";

pub fn hint(forecast: &Forecast, render: RenderContext) -> View {
    let above = Vec::from_iter(advice(forecast, render));
    View::private(Grid::new(&forecast.position, render).between(&above, &lines(forecast, render)))
}

/// Such as "Play column 2".
pub fn advice(forecast: &Forecast, render: RenderContext) -> Option<String> {
    let key = if forecast.position.variant().pieces_fall() { "hint-column" } else { "hint-square" };
    forecast.best().map(|best| say!(render, key, number = best.number()))
}

/// The lines, under whose move it is. A finished position has its result.
pub fn or_result(forecast: &Forecast, render: RenderContext) -> Vec<String> {
    let position = &forecast.position;
    if position.outcome().is_some() {
        return vec![facts::result(position, None, render)];
    }
    let piece = facts::piece_and_colour(position.variant(), position.turn(), render);
    [vec![say!(render, "forecast-heading", piece)], lines(forecast, render)].concat()
}

/// The best moves come first. Those that turn out alike share their number of moves.
pub fn lines(forecast: &Forecast, render: RenderContext) -> Vec<String> {
    let moves = forecast.ranked();
    let line = |alike: &[Judged]| {
        let groups = alike.chunk_by(|one, other| one.1 == other.1).map(|it| group(it, render));
        say!(render, key(alike[0].1), moves = groups.collect::<Vec<_>>().join(" · "))
    };
    let has_count = moves.iter().any(|(_, it)| it.is_some_and(|it| it != Verdict::Draw));
    let note = has_count.then(|| small(&say!(render, "forecast-note")));
    moves.chunk_by(|one, other| key(one.1) == key(other.1)).map(line).chain(note).collect()
}

/// It stays on one line.
fn group(alike: &[Judged], render: RenderContext) -> String {
    let columns: Vec<_> = alike.iter().map(|&(choice, _)| keycap(choice)).collect();
    let columns = columns.join(WORD_JOINER);
    let text = match alike[0].1 {
        Some(Verdict::Win(1)) => say!(render, "forecast-now", columns),
        Some(Verdict::Win(moves) | Verdict::Loss(moves)) => {
            say!(render, "forecast-in", columns, moves)
        }
        _ => columns,
    };
    text.replace(' ', NO_BREAK_SPACE)
}

fn key(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Win(_)) => "forecast-wins",
        Some(Verdict::Draw) => "forecast-draws",
        Some(Verdict::Loss(_)) => "forecast-loses",
        None => "forecast-unclear",
    }
}
