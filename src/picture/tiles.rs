//! The squares that a board is tiled with, each drawn once in a fixed palette.

use std::collections::HashMap;

use super::PictureError;
use super::canvas::{BLUE, Canvas, DARK, RED, Rgb, WHITE, YELLOW};
use crate::rules::{Side, Variant};

/// The side of a tile, in pixels.
pub const TILE: u16 = 56;

/// The pairs of colours that meet at an edge, and so need blended shades.
const EDGES: [(Rgb, Rgb); 4] = [(DARK, BLUE), (DARK, WHITE), (DARK, RED), (DARK, YELLOW)];

/// The number of shades from one colour to the other. More make a larger GIF.
const STEPS: u16 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Number(u8),
    Empty,
    Piece(Side),
    /// A piece of the winning line.
    Lit(Side),
}

/// The tiles of one board, as indexes into the palette.
pub struct Tiles {
    variant: Variant,
    pub palette: Vec<Rgb>,
    drawn: HashMap<Tile, Vec<u8>>,
}

impl Tiles {
    pub fn new(variant: Variant) -> Result<Self, PictureError> {
        let shades = |(from, to)| (1..=STEPS).map(move |step| blend(from, to, step));
        let palette = [DARK].into_iter().chain(EDGES.into_iter().flat_map(shades)).collect();
        let mut tiles = Self { variant, palette, drawn: HashMap::new() };
        let pieces = Side::BOTH.into_iter().flat_map(|side| [Tile::Piece(side), Tile::Lit(side)]);
        for tile in (1..=variant.width()).map(Tile::Number).chain(pieces).chain([Tile::Empty]) {
            tiles.drawn.insert(tile, tiles.indexed(&tiles.draw(tile)?));
        }
        Ok(tiles)
    }

    /// Returns the pixels of some rows of tiles, line by line.
    pub fn pixels<'a>(&self, rows: impl Iterator<Item = &'a [Tile]>) -> Vec<u8> {
        let side = usize::from(TILE);
        let mut pixels = Vec::new();
        for (row, line) in rows.flat_map(|row| (0..side).map(move |line| (row, line))) {
            let tiles = row.iter().filter_map(|tile| self.drawn.get(tile));
            tiles.for_each(|tile| pixels.extend_from_slice(&tile[line * side..][..side]));
        }
        pixels
    }

    fn draw(&self, tile: Tile) -> Result<Canvas, PictureError> {
        let mut canvas = Canvas::new(TILE, TILE, background(tile))?;
        let middle = f32::from(TILE) / 2.0;
        match tile {
            Tile::Number(number) => canvas.number(number.into(), (middle, middle), 20.0, WHITE),
            _ if self.variant.pieces_fall() => canvas.disc((middle, middle), middle - 4.0, DARK),
            _ => canvas.rectangle((3.0, 3.0), (2.0 * middle - 3.0, 2.0 * middle - 3.0), DARK),
        }
        match tile {
            Tile::Piece(side) | Tile::Lit(side) if self.variant.pieces_fall() => {
                canvas.piece(side, (middle, middle), middle - 5.0);
            }
            Tile::Piece(side) | Tile::Lit(side) => mark(&mut canvas, side, middle),
            Tile::Number(_) | Tile::Empty => {}
        }
        Ok(canvas)
    }

    /// Maps each pixel to the index of the nearest palette colour.
    fn indexed(&self, canvas: &Canvas) -> Vec<u8> {
        let nearest = |pixel: &[u8]| {
            let apart = |(a, b): (&u8, &u8)| u32::from(a.abs_diff(*b)).pow(2);
            let distance = |colour: &Rgb| colour.iter().zip(pixel).map(apart).sum::<u32>();
            (0..).zip(&self.palette).min_by_key(|(_, colour)| distance(colour)).map_or(0, |it| it.0)
        };
        canvas.0.data().chunks(4).map(nearest).collect()
    }
}

fn background(tile: Tile) -> Rgb {
    match tile {
        Tile::Number(_) => DARK,
        Tile::Empty | Tile::Piece(_) => BLUE,
        Tile::Lit(_) => WHITE,
    }
}

fn mark(canvas: &mut Canvas, side: Side, middle: f32) {
    let (near, far) = (middle - 13.0, middle + 13.0);
    match side {
        Side::Red => {
            canvas.line(&[(near, near), (far, far)], 7.0, RED);
            canvas.line(&[(near, far), (far, near)], 7.0, RED);
        }
        Side::Yellow => {
            canvas.disc((middle, middle), 18.0, YELLOW);
            canvas.disc((middle, middle), 11.0, DARK);
        }
    }
}

fn blend(from: Rgb, to: Rgb, step: u16) -> Rgb {
    std::array::from_fn(|channel| {
        let mixed = u16::from(from[channel]) * (STEPS - step) + u16::from(to[channel]) * step;
        u8::try_from(mixed / STEPS).unwrap_or(u8::MAX)
    })
}
