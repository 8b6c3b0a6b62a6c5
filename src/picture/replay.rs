//! A game as an animated GIF, and its last position as a PNG.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::PictureError;
use super::canvas::{Canvas, DARK};
use super::palette::{Palette, TILE};
use super::tile::Tile;
use crate::rules::{Cell, Outcome, Position};

// Times are in hundredths of a second. Browsers slow down any frame under 2.

/// How long a falling piece is in each row, from the top.
const FALL: [u16; 7] = [7, 5, 4, 3, 3, 2, 2];
const PAUSE: u16 = 55;
const BLINK: u16 = 25;
/// How long the last frame holds before the replay starts again.
const HOLD: u16 = 500;

type Scene = Vec<Vec<Tile>>;

/// Returns the GIF of the moves that led to a position. Each frame holds only what has changed.
pub fn replay(position: &Position) -> Result<Vec<u8>, PictureError> {
    let palette = Palette::new(position.variant())?;
    let scenes = scenes(position);
    let (width, height) = size(&scene(position, false));
    let mut encoder = Encoder::new(Vec::new(), width, height, palette.colours.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown: Option<&Scene> = None;
    for (scene, delay) in &scenes {
        encoder.write_frame(&Frame { delay: *delay, ..frame(shown, scene, &palette) })?;
        shown = Some(scene);
    }
    Ok(encoder.into_inner()?)
}

/// Returns the PNG of a position, which is the last frame of its replay.
pub fn position_png(position: &Position) -> Result<Vec<u8>, PictureError> {
    let palette = Palette::new(position.variant())?;
    let scene = scene(position, true);
    let (width, height) = size(&scene);
    let mut canvas = Canvas::new(width, height, DARK)?;
    let indexes = palette.pixels(scene.iter().map(Vec::as_slice));
    for (pixel, index) in canvas.0.data_mut().chunks_mut(4).zip(indexes) {
        pixel[..3].copy_from_slice(&palette.colours[usize::from(index)]);
    }
    canvas.png()
}

fn scenes(position: &Position) -> Vec<(Scene, u16)> {
    let mut scenes = Vec::new();
    for back in (1..=position.moves().len()).rev() {
        let before = position.rewound(back);
        scenes.push((scene(&before, false), PAUSE));
        let choice = position.moves()[before.moves().len()];
        scenes.extend(before.landing(choice).into_iter().flat_map(|cell| fall(&before, cell)));
    }
    let (plain, lit) = (scene(position, false), scene(position, true));
    let blinks = [&plain, &lit, &plain, &lit, &plain].map(|scene| (scene.clone(), BLINK));
    scenes
        .extend(blinks.into_iter().filter(|_| matches!(position.outcome(), Some(Outcome::Win(_)))));
    scenes.push((lit, HOLD));
    scenes
}

fn fall(before: &Position, landing: Cell) -> impl Iterator<Item = (Scene, u16)> {
    let variant = before.variant();
    let above = if variant.pieces_fall() { variant.height() - 1 - landing.row } else { 0 };
    (1..=usize::from(above)).zip(FALL).map(move |(row, delay)| {
        let mut scene = scene(before, false);
        scene[row][usize::from(landing.column.index())] = Tile::Piece(before.turn());
        (scene, delay)
    })
}

/// Returns a position's tiles under its column numbers, with the last move or the winning line lit or not.
fn scene(position: &Position, lit: bool) -> Scene {
    let variant = position.variant();
    let unlit = |cell| position.piece_at(cell).map_or(Tile::Empty, Tile::Piece);
    let tile = |cell| if lit { Tile::at(position, cell) } else { unlit(cell) };
    let numbers = variant.pieces_fall().then(|| (0..variant.width()).map(Tile::Number).collect());
    numbers.into_iter().chain(variant.rows().map(|row| row.map(tile).collect())).collect()
}

/// Returns the smallest frame that turns what is shown into a scene.
fn frame(shown: Option<&Scene>, scene: &Scene, palette: &Palette) -> Frame<'static> {
    let differs =
        |row: usize, column: usize| shown.is_none_or(|old| old[row][column] != scene[row][column]);
    let (height, width) = (scene.len(), scene[0].len());
    let rows = span(height, |row| (0..width).any(|column| differs(row, column)));
    let columns = span(width, |column| (0..height).any(|row| differs(row, column)));
    let part = scene[rows.clone()].iter().map(|row| &row[columns.clone()]);
    Frame {
        left: pixels(columns.start),
        top: pixels(rows.start),
        width: pixels(columns.len()),
        height: pixels(rows.len()),
        buffer: palette.pixels(part).into(),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

/// Returns the smallest range that covers every changed index below `count`. It is never empty.
fn span(count: usize, has_changed: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..count).position(&has_changed).unwrap_or(0);
    first..(0..count).rposition(&has_changed).unwrap_or(0) + 1
}

fn size(scene: &Scene) -> (u16, u16) {
    (pixels(scene[0].len()), pixels(scene.len()))
}

/// Returns the length of this many tiles. No board has over nine in a row.
fn pixels(tiles: usize) -> u16 {
    TILE * u16::try_from(tiles).unwrap_or(0)
}
