//! A board's tiles in the few colours of a GIF, each drawn once.

use super::PictureError;
use super::canvas::{BLUE, Canvas, DARK, DEEP_RED, GREEN, RED, Rgb, SKY, WHITE, YELLOW};
use super::tile::Tile;
use crate::rules::Variant;

/// The side of a tile, in pixels.
pub const TILE: u16 = 56;

/// The pairs of colours that meet at an edge, and so need blended shades.
const EDGES: [(Rgb, Rgb); 9] = [
    (DARK, BLUE),
    (DARK, WHITE),
    (DARK, RED),
    (DARK, YELLOW),
    (DARK, GREEN),
    (DARK, SKY),
    (RED, DEEP_RED),
    (RED, WHITE),
    (BLUE, WHITE),
];

/// The number of shades from one colour to the other. More make a larger GIF.
const STEPS: u16 = 3;

pub struct Palette {
    pub colours: Vec<Rgb>,
    /// Each tile's pixels, as indexes into the colours.
    tiles: Vec<Vec<u8>>,
}

impl Palette {
    pub fn new(variant: Variant) -> Result<Self, PictureError> {
        let shades = |(from, to)| (1..=STEPS).map(move |step| blend(from, to, step));
        let colours = [DARK].into_iter().chain(EDGES.into_iter().flat_map(shades)).collect();
        let mut palette = Self { colours, tiles: Vec::new() };
        for tile in Tile::all() {
            palette.tiles.push(palette.indexed(&tile.draw(variant, TILE)?));
        }
        Ok(palette)
    }

    /// Returns the pixels of some rows of tiles, line by line.
    pub fn pixels<'a>(&self, rows: impl Iterator<Item = &'a [Tile]>) -> Vec<u8> {
        let side = usize::from(TILE);
        let mut pixels = Vec::new();
        for (row, line) in rows.flat_map(|row| (0..side).map(move |line| (row, line))) {
            let tiles = row.iter().map(|tile| &self.tiles[tile.index()]);
            tiles.for_each(|tile| pixels.extend_from_slice(&tile[line * side..][..side]));
        }
        pixels
    }

    /// Maps each pixel to the nearest colour. Most are in runs, which are looked up once.
    fn indexed(&self, canvas: &Canvas) -> Vec<u8> {
        let nearest = |pixel: &[u8; 4]| {
            let apart = |(a, b): (&u8, &u8)| u32::from(a.abs_diff(*b)).pow(2);
            let distance = |colour: &Rgb| colour.iter().zip(pixel).map(apart).sum::<u32>();
            (0..).zip(&self.colours).min_by_key(|(_, colour)| distance(colour)).map_or(0, |it| it.0)
        };
        let runs = canvas.0.data().as_chunks().0.chunk_by(|one, next| one == next);
        runs.flat_map(|run| std::iter::repeat_n(nearest(&run[0]), run.len())).collect()
    }
}

fn blend(from: Rgb, to: Rgb, step: u16) -> Rgb {
    std::array::from_fn(|channel| {
        let mixed = u16::from(from[channel]) * (STEPS - step) + u16::from(to[channel]) * step;
        u8::try_from(mixed / STEPS).unwrap_or(u8::MAX)
    })
}
