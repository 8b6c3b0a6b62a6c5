//! The squares that a board is made of, in a message and in a replay.
//!
//! They are seen at 22 px, on dark and on light. So each fills its square, and stands alone where a
//! phone leaves a gap between two lines.

use std::f32::consts::PI;

use super::PictureError;
use super::canvas::{BLUE, Canvas, DARK, GREEN, Point, RED, Rgb, SKY, WHITE, colour_of};
use crate::rules::{Cell, Position, Side, Variant};

/// The size that Discord asks for.
const EMOJI_SIZE: u16 = 128;

/// Discord cannot change an emoji's picture, and old messages need theirs. So when the art changes,
/// change this too. It is short and silent, since a message spells out each tile's name.
const NAME_ENDING: &str = "_";

const NUMBERS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Over the column with this index.
    Number(u8),
    Empty,
    Piece(Side),
    /// The piece that was played last.
    Last(Side),
    /// A piece of a line that has won, or that would.
    Winning(Side),
    /// An empty cell that would complete a line.
    Threat,
}

impl Tile {
    pub fn all() -> impl Iterator<Item = Self> {
        let pieces = |side| [Self::Piece(side), Self::Last(side), Self::Winning(side)];
        let numbers = (0..).take(NUMBERS.len()).map(Self::Number);
        numbers.chain([Self::Empty, Self::Threat]).chain(Side::BOTH.into_iter().flat_map(pieces))
    }

    /// Its place in [`Tile::all`].
    pub fn index(self) -> usize {
        let first_of = |side: Side| NUMBERS.len() + 2 + 3 * side as usize;
        match self {
            Self::Number(index) => index.into(),
            Self::Empty => NUMBERS.len(),
            Self::Threat => NUMBERS.len() + 1,
            Self::Piece(side) => first_of(side),
            Self::Last(side) => first_of(side) + 1,
            Self::Winning(side) => first_of(side) + 2,
        }
    }

    pub fn at(position: &Position, cell: Cell) -> Self {
        match position.piece_at(cell) {
            None => Self::Empty,
            Some(side) if position.is_winning(cell) => Self::Winning(side),
            Some(side) if position.last_cell() == Some(cell) => Self::Last(side),
            Some(side) => Self::Piece(side),
        }
    }

    /// Its name as an emoji, which a screen reader says aloud.
    pub fn name(self) -> String {
        let colour = |side| if side == Side::Red { "red" } else { "yellow" };
        let words = match self {
            Self::Number(index) => NUMBERS[usize::from(index)].to_owned(),
            Self::Empty => "gap".to_owned(),
            Self::Piece(side) => colour(side).to_owned(),
            Self::Last(side) => format!("last_{}", colour(side)),
            Self::Winning(side) => format!("{}_line", colour(side)),
            Self::Threat => "threat".to_owned(),
        };
        words + NAME_ENDING
    }

    pub fn emoji_png(self) -> Result<Vec<u8>, PictureError> {
        self.draw(Variant::Classic, EMOJI_SIZE)?.png()
    }

    pub(super) fn draw(self, variant: Variant, size: u16) -> Result<Canvas, PictureError> {
        let mut square =
            Square { canvas: Canvas::new(size, size, self.frame())?, size: size.into() };
        match self {
            Self::Number(index) => square.number(index + 1),
            _ if variant.pieces_fall() => square.hole(self),
            _ => square.field(self),
        }
        Ok(square.canvas)
    }

    fn frame(self) -> Rgb {
        match self {
            Self::Number(_) => DARK,
            Self::Winning(_) => GREEN,
            _ => BLUE,
        }
    }
}

/// A canvas on which lengths are shares of its side, and points are counted from its middle.
struct Square {
    canvas: Canvas,
    size: f32,
}

impl Square {
    fn number(&mut self, number: u8) {
        self.canvas.number(number.into(), self.at((0.0, 0.0)), self.size * 0.5, WHITE);
    }

    /// A hole of Connect Four, with whatever is in it. Its dark rim sets Red off from the frame in greyscale.
    fn hole(&mut self, tile: Tile) {
        self.disc(0.44, DARK);
        match tile {
            Tile::Piece(side) => self.canvas.piece(side, self.at((0.0, 0.0)), self.size * 0.39),
            Tile::Last(side) => self.last(side),
            Tile::Winning(side) => self.winning(side),
            Tile::Threat => self.threat(),
            Tile::Empty | Tile::Number(_) => {}
        }
    }

    fn last(&mut self, side: Side) {
        self.disc(0.48, WHITE);
        self.disc(0.39, DARK);
        self.canvas.piece(side, self.at((0.0, 0.0)), self.size * 0.36);
        self.disc(0.12, ink(side));
    }

    fn winning(&mut self, side: Side) {
        self.disc(0.39, colour_of(side));
        let corner = |index: u8| {
            let (angle, radius) =
                (f32::from(index) * PI / 5.0, [0.31, 0.135][usize::from(index % 2)]);
            self.at((radius * angle.sin(), -radius * angle.cos()))
        };
        let star: Vec<Point> = (0..10).map(corner).collect();
        self.canvas.polygon(&star, ink(side));
    }

    /// It looks like the ❗ in the sentence that explains it.
    fn threat(&mut self) {
        self.disc(0.46, WHITE);
        self.line([(0.0, -0.24), (0.0, 0.01)], 0.19, RED);
        self.canvas.disc(self.at((0.0, 0.27)), self.size * 0.1, RED);
    }

    /// A square of tic-tac-toe, with any X or O.
    fn field(&mut self, tile: Tile) {
        self.canvas.rectangle(self.at((-0.45, -0.45)), self.at((0.45, 0.45)), DARK);
        let (Tile::Piece(side) | Tile::Last(side) | Tile::Winning(side)) = tile else { return };
        if side == Side::Red {
            self.line([(-0.23, -0.23), (0.23, 0.23)], 0.125, RED);
            self.line([(-0.23, 0.23), (0.23, -0.23)], 0.125, RED);
        } else {
            self.disc(0.32, SKY);
            self.disc(0.2, DARK);
        }
    }

    fn disc(&mut self, radius: f32, colour: Rgb) {
        self.canvas.disc(self.at((0.0, 0.0)), self.size * radius, colour);
    }

    fn line(&mut self, ends: [Point; 2], width: f32, colour: Rgb) {
        self.canvas.line(&ends.map(|end| self.at(end)), self.size * width, colour);
    }

    fn at(&self, (x, y): Point) -> Point {
        (self.size * (0.5 + x), self.size * (0.5 + y))
    }
}

/// The colour of a mark on a side's piece.
fn ink(side: Side) -> Rgb {
    if side == Side::Red { WHITE } else { DARK }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tile_knows_its_place() {
        assert!(Tile::all().map(Tile::index).eq(0..17));
    }

    #[test]
    fn any_two_tiles_differ_in_greyscale_at_22_px() {
        let grey = |tile: Tile| {
            let shade =
                |it: &[u8]| (3 * u32::from(it[0]) + 6 * u32::from(it[1]) + u32::from(it[2])) / 10;
            tile.draw(Variant::Classic, 22)
                .unwrap()
                .0
                .data()
                .chunks(4)
                .map(shade)
                .collect::<Vec<_>>()
        };
        for (one, other) in Tile::all().flat_map(|one| Tile::all().map(move |it| (one, it))) {
            let apart =
                grey(one).iter().zip(grey(other)).filter(|(a, b)| a.abs_diff(*b) > 60).count();
            let are_numbers = matches!((one, other), (Tile::Number(_), Tile::Number(_)));
            let least = if are_numbers { 8 } else { 40 };
            assert!(
                one == other || apart >= least,
                "{one:?} and {other:?} differ in {apart} pixels"
            );
        }
    }

    /// A coarse grid of samples, so that another machine's rounding changes nothing.
    #[test]
    fn new_art_has_new_names() {
        let samples = Tile::all().flat_map(|tile| {
            let canvas = tile.draw(Variant::Classic, EMOJI_SIZE).unwrap();
            canvas.0.data().iter().step_by(37).map(|&it| u64::from(it)).collect::<Vec<_>>()
        });
        assert_eq!((samples.sum::<u64>() / 1000, NAME_ENDING), (4118, "_"), "see NAME_ENDING");
    }
}
