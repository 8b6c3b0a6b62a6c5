//! A tournament's podium: its steps with their scores, its date, and the winner's last win.

use fastrand::Rng;

use super::PictureError;
use super::canvas::{BLUE, Canvas, DARK, Point, RED, Rgb, WHITE, YELLOW};
use crate::rules::{Position, Side};

const WIDTH: u16 = 960;
const HEIGHT: u16 = 540;

const PODIUM_WIDTH: f32 = 540.0;
const FLOOR: f32 = 460.0;
const STEP_WIDTH: f32 = 150.0;

/// For gold, silver and bronze: how far the step is from the middle, its top, and the metal.
const STEPS: [(f32, f32, Rgb); 3] = [
    (0.0, 270.0, [0xff, 0xc8, 0x2e]),
    (-STEP_WIDTH - 8.0, 320.0, [0xc9, 0xd2, 0xe0]),
    (STEP_WIDTH + 8.0, 355.0, [0xd9, 0x8a, 0x4b]),
];

const STEP: Rgb = [0x2f, 0x36, 0x4f];

/// The side of one square of the board.
const CELL: f32 = 52.0;

pub struct Podium {
    /// The half points that won each medal, unless nobody did.
    pub scores: [Option<u32>; 3],
    /// Such as `2027-01-08`.
    pub date: String,
    pub last_win: Option<Position>,
    /// Scatters the confetti.
    pub seed: u64,
}

impl Podium {
    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, DARK)?;
        confetti(&mut canvas, &mut Rng::with_seed(self.seed));
        let width = if self.last_win.is_some() { PODIUM_WIDTH } else { WIDTH.into() };
        for (place, (score, (offset, top, metal))) in (1..).zip(self.scores.into_iter().zip(STEPS))
        {
            step(&mut canvas, (width / 2.0 + offset, top), place, score, metal);
        }
        if let Some(position) = &self.last_win {
            draw_position(&mut canvas, position);
        }
        canvas.digits(&self.date, (f32::from(WIDTH) / 2.0, FLOOR + 42.0), 26.0, WHITE);
        canvas.png()
    }
}

/// It thins out on the way down.
fn confetti(canvas: &mut Canvas, rng: &mut Rng) {
    for _ in 0..90 {
        let at = (rng.f32() * f32::from(WIDTH), rng.f32().powi(2) * 230.0);
        match rng.u8(..5) {
            0 | 1 => canvas.piece(Side::Red, at, 3.0 + 6.0 * rng.f32()),
            2 | 3 => canvas.piece(Side::Yellow, at, 3.0 + 6.0 * rng.f32()),
            _ => canvas.disc(at, 2.0 + 3.0 * rng.f32(), BLUE),
        }
    }
}

/// A step with its score, and above it a cup for the winner or a medal.
fn step(canvas: &mut Canvas, (x, top): Point, place: u16, score: Option<u32>, metal: Rgb) {
    let half = STEP_WIDTH / 2.0;
    canvas.rectangle((x - half, top), (x + half, FLOOR), STEP);
    canvas.rectangle((x - half, top), (x + half, top + 12.0), metal);
    let Some(halves) = score else { return };
    let points = (f64::from(halves) / 2.0).to_string();
    canvas.digits(&points, (x, f32::midpoint(top + 12.0, FLOOR)), 36.0, WHITE);
    let face =
        if place == 1 { cup(canvas, (x, top), metal) } else { medal(canvas, (x, top), metal) };
    canvas.number(place, face, 34.0, DARK);
}

/// Draws a cup that stands on a point, and returns the middle of its bowl.
fn cup(canvas: &mut Canvas, (x, y): Point, metal: Rgb) -> Point {
    for side in [-1.0, 1.0] {
        let handle = [(50.0, 158.0), (82.0, 158.0), (80.0, 124.0), (62.0, 102.0), (44.0, 96.0)];
        canvas.line(&handle.map(|(out, up)| (x + side * out, y - up)), 10.0, metal);
    }
    canvas.disc((x, y - 112.0), 54.0, metal);
    canvas.rectangle((x - 54.0, y - 176.0), (x + 54.0, y - 112.0), metal);
    canvas.line(&[(x - 58.0, y - 176.0), (x + 58.0, y - 176.0)], 10.0, metal);
    canvas.polygon(
        &[(x - 8.0, y - 64.0), (x + 8.0, y - 64.0), (x + 16.0, y - 20.0), (x - 16.0, y - 20.0)],
        metal,
    );
    canvas.line(&[(x - 36.0, y - 15.0), (x + 36.0, y - 15.0)], 16.0, metal);
    (x, y - 122.0)
}

/// Draws a medal above a point, and returns its middle.
fn medal(canvas: &mut Canvas, (x, y): Point, metal: Rgb) -> Point {
    for (side, colour) in [(-1.0, RED), (1.0, YELLOW)] {
        let ribbon = [(10.0, 128.0), (38.0, 128.0), (10.0, 66.0), (-18.0, 66.0)];
        canvas.polygon(&ribbon.map(|(out, up)| (x + side * out, y - up)), colour);
    }
    canvas.disc((x, y - 46.0), 36.0, metal);
    (x, y - 46.0)
}

/// Draws a board that stands on the floor beside the podium, with its winning line ringed.
fn draw_position(canvas: &mut Canvas, position: &Position) {
    let variant = position.variant();
    let (left, bottom) = (PODIUM_WIDTH + 16.0, FLOOR - 8.0);
    let (width, height) = (CELL * f32::from(variant.width()), CELL * f32::from(variant.height()));
    canvas.rectangle((left - 8.0, bottom - height - 8.0), (left + width + 8.0, FLOOR), BLUE);
    for cell in variant.rows().flatten() {
        let (across, up) = (f32::from(cell.column.index()) + 0.5, f32::from(cell.row) + 0.5);
        let middle = (left + CELL * across, bottom - CELL * up);
        canvas.disc(middle, CELL / 2.0, if position.is_winning(cell) { WHITE } else { BLUE });
        canvas.disc(middle, CELL / 2.0 - 4.0, DARK);
        if let Some(side) = position.piece_at(cell) {
            canvas.piece(side, middle, CELL / 2.0 - 5.0);
        }
    }
}
