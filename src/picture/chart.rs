//! Who was winning after each move of a review.

use super::PictureError;
use super::canvas::{Canvas, DARK, GREY, WHITE, colour_of};
use crate::engine::{Review, ReviewedMove, Summary};
use crate::rules::{BySide, Side};

const WIDTH: u16 = 720;
/// It is low, so that a summary fits a phone's screen with it.
const HEIGHT: u16 = 144;

/// The horizontal extent of the bars. The pieces that label the two halves are to their left.
const LEFT: f32 = 72.0;
const RIGHT: f32 = 700.0;

/// The y of the line that stands for a draw.
const CENTRE_Y: f32 = 58.0;

/// The length of the bar for the most distant win, and what is added for each move nearer.
const MIN_BAR: f32 = 10.0;
const BAR_PER_MOVE: f32 = 2.0;

const LABELS_Y: f32 = 130.0;

/// A short game is drawn as wide as this many moves.
const MIN_SLOTS: u8 = 10;

/// Returns a PNG with a bar for each move: up while Red can force a win, and down while Yellow can.
///
/// A bar is longer the nearer the win is. The summary's moves have their number in a disc.
pub fn chart(review: &Review) -> Result<Vec<u8>, PictureError> {
    let slot = (RIGHT - LEFT) / f32::from(review.position.played().max(MIN_SLOTS));
    let mut chart = Chart {
        canvas: Canvas::new(WIDTH, HEIGHT, DARK)?,
        slot,
        free_until: BySide { red: RIGHT, yellow: RIGHT },
    };
    chart.axes();
    review.moves.iter().copied().for_each(|played| chart.bar(played));
    let named = Summary::of(review).moves();
    let marked = review.moves.iter().rev().filter(|played| named.contains(&played.index));
    marked.for_each(|&played| chart.marker(played));
    chart.canvas.png()
}

struct Chart {
    canvas: Canvas,
    /// The width for each move.
    slot: f32,
    /// The largest x at which the next marker in each half does not overlap the previous one.
    free_until: BySide<f32>,
}

impl Chart {
    fn axes(&mut self) {
        self.canvas.line(&[(16.0, CENTRE_Y), (RIGHT, CENTRE_Y)], 2.0, GREY);
        for side in Side::BOTH {
            self.canvas.piece(side, (36.0, y_towards(side, 28.0)), 18.0);
        }
    }

    /// Draws one move's bar, and its number if that is 1 or a multiple of 5.
    fn bar(&mut self, played: ReviewedMove) {
        let x = self.middle(played);
        let half = self.slot * 0.4;
        let number = played.index + 1;
        let (from, to, colour) = match played.leader() {
            Some((side, moves)) => (CENTRE_Y, y_towards(side, length(moves)), colour_of(side)),
            None => (CENTRE_Y - 4.0, CENTRE_Y + 4.0, WHITE),
        };
        self.canvas.rectangle((x - half, from), (x + half, to), colour);
        if number == 1 || number.is_multiple_of(5) {
            self.canvas.line(&[(x, LABELS_Y - 19.0), (x, LABELS_Y - 14.0)], 2.0, GREY);
            self.canvas.number(number.into(), (x, LABELS_Y), 18.0, WHITE);
        }
    }

    /// Marks a move, in the half that its bar leaves free.
    fn marker(&mut self, played: ReviewedMove) {
        let free = played.leader().map_or(played.side(), |(side, _)| side.other());
        let x = self.middle(played);
        let centre = (x.min(self.free_until[free]), y_towards(free, 36.0));
        self.free_until[free] = centre.0 - 42.0;
        self.canvas.line(&[(x, CENTRE_Y), (x, y_towards(free, 12.0)), centre], 2.0, WHITE);
        self.canvas.disc(centre, 19.0, WHITE);
        self.canvas.number((played.index + 1).into(), centre, 18.0, DARK);
    }

    fn middle(&self, played: ReviewedMove) -> f32 {
        LEFT + self.slot * (f32::from(played.index) + 0.5)
    }
}

fn length(moves: u8) -> f32 {
    MIN_BAR + BAR_PER_MOVE * f32::from(21_u8.saturating_sub(moves))
}

/// Returns the y at this distance from the centre line, in a side's half.
fn y_towards(side: Side, distance: f32) -> f32 {
    CENTRE_Y - f32::from(side.sign()) * distance
}
