//! Who was winning after each move of a review.

use super::PictureError;
use super::ink::{DARK, GREY, Sheet, WHITE, colour_of};
use crate::engine::{Judged, Review};
use crate::rules::{BySide, Side};

const WIDTH: u16 = 720;
const HEIGHT: u16 = 400;

/// The horizontal extent of the bars. The pieces that label the two halves are to their left.
const LEFT: f32 = 72.0;
const RIGHT: f32 = 700.0;

/// The y of the line that stands for a draw.
const LEVEL: f32 = 178.0;

/// The length of the bar for the most distant win, and what is added for each move nearer.
const SHORTEST: f32 = 26.0;
const PER_MOVE: f32 = 4.6;

/// The y of the move numbers.
const AXIS: f32 = 378.0;

/// A short game is drawn as wide as this many moves.
const FEWEST_SLOTS: u8 = 10;

/// Returns a PNG with a bar for each move: up while Red can force a win, and down while Yellow can.
///
/// A bar is longer the nearer the win is. The turning points have their move's number in a disc.
pub fn chart(review: &Review) -> Result<Vec<u8>, PictureError> {
    let slot = (RIGHT - LEFT) / f32::from(review.position.played().max(FEWEST_SLOTS));
    let mut chart = Chart {
        sheet: Sheet::new(WIDTH, HEIGHT, DARK)?,
        slot,
        free_until: BySide { red: RIGHT, yellow: RIGHT },
    };
    chart.frame();
    review.moves.iter().copied().for_each(|judged| chart.bar(judged));
    review.turning_points().into_iter().rev().for_each(|judged| chart.flag(judged));
    chart.sheet.png()
}

struct Chart {
    sheet: Sheet,
    /// The width for each move.
    slot: f32,
    /// The largest x at which the next marker in each half does not overlap the previous one.
    free_until: BySide<f32>,
}

impl Chart {
    /// Draws the centre line, and the piece that labels each half.
    fn frame(&mut self) {
        self.sheet.line(&[(16.0, LEVEL), (RIGHT, LEVEL)], 2.0, GREY);
        for side in Side::BOTH {
            self.sheet.piece(side, (36.0, away(side, 70.0)), 22.0);
        }
    }

    /// Draws one move's bar, and its number if that is 1 or a multiple of 5.
    fn bar(&mut self, judged: Judged) {
        let x = self.middle(judged);
        let half = self.slot * 0.4;
        let number = judged.index + 1;
        let (from, to, colour) = match judged.leader() {
            Some((side, moves)) => (LEVEL, away(side, length(moves)), colour_of(side)),
            None => (LEVEL - 4.0, LEVEL + 4.0, WHITE),
        };
        self.sheet.block((x - half, from), (x + half, to), colour);
        if number == 1 || number.is_multiple_of(5) {
            self.sheet.line(&[(x, AXIS - 26.0), (x, AXIS - 19.0)], 2.0, GREY);
            self.sheet.number(number.into(), (x, AXIS), 18.0, WHITE);
        }
    }

    /// Marks a turning point, in the half that its bar leaves free.
    fn flag(&mut self, judged: Judged) {
        let free = judged.leader().map_or(judged.side(), |(side, _)| side.other());
        let x = self.middle(judged);
        let centre = (x.min(self.free_until[free]), away(free, 150.0));
        self.free_until[free] = centre.0 - 46.0;
        self.sheet.line(&[(x, LEVEL), (x, away(free, 122.0)), centre], 2.0, WHITE);
        self.sheet.disc(centre, 21.0, WHITE);
        self.sheet.number((judged.index + 1).into(), centre, 18.0, DARK);
    }

    fn middle(&self, judged: Judged) -> f32 {
        LEFT + self.slot * (f32::from(judged.index) + 0.5)
    }
}

fn length(moves: u8) -> f32 {
    SHORTEST + PER_MOVE * f32::from(21_u8.saturating_sub(moves))
}

/// Returns the y at this distance from the centre line, in a side's half.
fn away(side: Side, distance: f32) -> f32 {
    LEVEL - f32::from(side.sign()) * distance
}
