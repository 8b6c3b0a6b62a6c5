//! A round robin's crosstable, in blocks that are narrow enough for a phone.

use std::fmt::Write;

use super::parts;
use crate::discord::features::tournament::button::TournamentButton;
use crate::discord::http::View;
use crate::discord::render::{RenderContext, facts, pager, small};
use crate::model::tournament::Standing;
use crate::model::{Names, Tournament};
use crate::services::league::Paging;
use crate::words::say;

/// The characters that a row's cells may take. With its number and a name, it has 32.
const CELLS_WIDTH: usize = 21;
const NAME_WIDTH: usize = 7;

const ROWS_PER_BLOCK: usize = 10;
const BLOCKS_PER_PAGE: usize = 3;

/// A player, and their number in the order of the standings.
type Numbered = (usize, Standing);

struct Crosstable<'a> {
    scores: Vec<Vec<Option<u32>>>,
    names: &'a Names,
    cell_width: usize,
}

pub fn view(tournament: &Tournament, names: &Names, page: u16, render: RenderContext) -> View {
    let players: Vec<Numbered> = (1..).zip(tournament.standings()).collect();
    let is_wide = tournament.format.meets_twice || players.len() == 2 || players.len() > 9;
    let cell_width = 2 + usize::from(is_wide) + usize::from(players.len() > 99);
    let table = Crosstable { scores: tournament.crosstable(), names, cell_width };
    let blocks_of =
        |rows| players.chunks(CELLS_WIDTH / cell_width).map(move |columns| (rows, columns));
    let blocks: Vec<_> = players.chunks(ROWS_PER_BLOCK).flat_map(blocks_of).collect();
    let (page, shown) =
        (0..=page).zip(blocks.chunks(BLOCKS_PER_PAGE)).next_back().unwrap_or_default();
    let mut lines = vec![parts::title(tournament, render)];
    lines.extend(shown.iter().map(|(rows, columns)| table.block(rows, columns)));
    lines.push(small(&say!(render, "crosstable-key")));
    let paging =
        Paging { page, has_more: blocks.len() > (usize::from(page) + 1) * BLOCKS_PER_PAGE };
    let id = |page| TournamentButton::Crosstable(tournament.id, page);
    View::private(lines.join("\n")).with_row(pager(paging, id, None, render))
}

impl Crosstable<'_> {
    /// The names come last, since a letter of another script may be wider than a digit.
    fn block(&self, rows: &[Numbered], columns: &[Numbered]) -> String {
        let heading = self.cells(columns.iter().map(|(number, _)| number.to_string()));
        let row = |(number, own): &Numbered| {
            let cells = self.cells(columns.iter().map(|(_, other)| self.score(own, other)));
            format!("{number:>3}{cells} {}", self.name(own))
        };
        format!("```\n   {heading}\n{}\n```", rows.iter().map(row).collect::<Vec<_>>().join("\n"))
    }

    fn cells(&self, cells: impl Iterator<Item = String>) -> String {
        cells.fold(String::new(), |mut line, cell| {
            // Writing to a string cannot fail.
            let _ = write!(line, "{cell:>0$}", self.cell_width);
            line
        })
    }

    fn score(&self, own: &Standing, other: &Standing) -> String {
        let unplayed = if own.index == other.index { "\\" } else { "·" };
        self.scores[own.index][other.index].map_or(unplayed.to_owned(), facts::points)
    }

    /// Only letters and digits are kept, so that no name can end the block.
    fn name(&self, standing: &Standing) -> String {
        let name = standing.entrant.player.and_then(|user| self.names.get(&user));
        let letters = name.map_or("", String::as_str).chars().filter(|it| it.is_alphanumeric());
        Some(letters.take(NAME_WIDTH).collect())
            .filter(|it: &String| !it.is_empty())
            .unwrap_or("?".into())
    }
}
