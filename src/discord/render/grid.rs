//! A position in emoji: our own tiles where they can be used, and otherwise Unicode.

use parking_lot::RwLock;

use super::context::{KEYCAPS, RenderContext};
use super::facts;
use super::markup::small;
use crate::discord::http::fits_in_message;
use crate::engine::Marks;
use crate::model::Theme;
use crate::picture::Tile;
use crate::rules::{Cell, Move, Position, Side};
use crate::words::say;

/// Each tile as a message writes it, such as `<:red_:123>`, while the application has every one.
pub static TILES: RwLock<Option<Vec<String>>> = RwLock::new(None);

pub fn keycap(choice: Move) -> &'static str {
    KEYCAPS[usize::from(choice.index())]
}

#[derive(Clone, Copy)]
pub struct Grid<'a> {
    position: &'a Position,
    marks: Option<&'a Marks>,
    render: RenderContext,
}

impl<'a> Grid<'a> {
    pub fn new(position: &'a Position, render: RenderContext) -> Self {
        Self { position, marks: None, render }
    }

    /// Marks some winning cells and their lines, with a key under the grid.
    pub fn showing(self, marks: Option<&'a Marks>) -> Self {
        Self { marks: marks.filter(|marks| !marks.cells.is_empty()), ..self }
    }

    /// A message's text: some lines, the grid, and more lines.
    pub fn between(self, above: &[String], below: &[String]) -> String {
        let text = |grid: Vec<String>| [above, &grid, below].concat().join("\n");
        self.in_tiles()
            .map(text)
            .filter(|text| fits_in_message(text))
            .unwrap_or_else(|| text(self.in_unicode()))
    }

    fn in_tiles(self) -> Option<Vec<String>> {
        let tiles = TILES.read();
        let tiles = tiles.as_ref().filter(|_| self.render.theme == Theme::Classic)?;
        let emoji = |tile: Tile| tiles[tile.index()].as_str();
        Some(self.rows(emoji).into_iter().chain(self.key(emoji)).collect())
    }

    /// Unicode has no marked disc, so a line underneath points at the last move.
    fn in_unicode(self) -> Vec<String> {
        let Self { position, render, .. } = self;
        let mark = |choice| if position.moves().last() == Some(&choice) { "🔼" } else { "➖" };
        let mut lines = self.rows(|tile| render.unicode(tile));
        if position.variant().pieces_fall() {
            lines.push(position.variant().moves().map(mark).collect());
        }
        lines.extend(self.key(|tile| render.unicode(tile)));
        if render.theme == Theme::Plain {
            lines.extend(facts::last_move(position, render).map(|line| small(&line)));
        }
        lines
    }

    /// The column numbers and the rows. Tic-tac-toe has none, because its buttons are its board.
    fn rows<'e>(self, emoji: impl Fn(Tile) -> &'e str) -> Vec<String> {
        let variant = self.position.variant();
        if !variant.pieces_fall() {
            return Vec::new();
        }
        let numbers = (0..variant.width()).map(|index| emoji(Tile::Number(index))).collect();
        let rows = variant.rows().map(|row| row.map(|cell| emoji(self.tile(cell))).collect());
        std::iter::once(numbers).chain(rows).collect()
    }

    fn key<'e>(self, emoji: impl Fn(Tile) -> &'e str) -> Option<String> {
        let line = &self.marks?.line;
        let has_line = |side| line.iter().any(|&cell| self.tile(cell) == Tile::Winning(side));
        let sides = Side::BOTH.into_iter().filter(|&side| has_line(side));
        let line: String = sides.map(|side| emoji(Tile::Winning(side))).collect();
        let key = if line.is_empty() { "key-cell" } else { "key-line" };
        Some(small(&say!(self.render, key, cell = emoji(Tile::Threat), line)))
    }

    fn tile(self, cell: Cell) -> Tile {
        match (self.marks, self.position.piece_at(cell)) {
            (Some(marks), None) if marks.cells.contains(&cell) => Tile::Threat,
            (Some(marks), Some(side)) if marks.line.contains(&cell) => Tile::Winning(side),
            _ => Tile::at(self.position, cell),
        }
    }
}
