//! The threats on the analysis board, in words.

use crate::commentary::{parity, side_name};
use crate::discord::render::RenderContext;
use crate::engine::{Forecast, Task, Threat};
use crate::words::say;

/// A line for the lowest threat of each column, and why one wins if its side is known to.
pub fn lines(forecast: &Forecast, render: RenderContext) -> Vec<String> {
    let position = &forecast.position;
    let lowest = Threat::all(position).into_iter().filter(|threat| threat.is_lowest(position));
    let line = |threat: Threat| {
        let Threat { side, cell } = threat;
        let wins = forecast.winner() == Some(side) && threat.wins_by_waiting(position);
        let key = if wins { "threat-wins" } else { "threat" };
        let piece = render.piece(forecast.variant(), side);
        let [side, other] =
            [side, side.other()].map(|it| side_name(forecast.variant(), it, &render));
        let (column, row, parity) = (cell.column.index() + 1, cell.row + 1, parity(cell));
        say!(render, key, piece, side, other, column, row, parity)
    };
    let lines: Vec<String> = lowest.map(line).collect();
    if lines.is_empty() {
        vec![say!(render, "threat-none", length = forecast.variant().line_length())]
    } else {
        lines
    }
}
