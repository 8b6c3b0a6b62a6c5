//! Numbers, drawn in strokes, so that the program needs no font.

use super::canvas::{Canvas, Point, Rgb};

/// Each digit as one line through the points of a grid 6 wide and 10 high, from the top left.
#[rustfmt::skip]
const DIGITS: [&[(u8, u8)]; 10] = [
    &[(2, 0), (4, 0), (6, 2), (6, 8), (4, 10), (2, 10), (0, 8), (0, 2), (2, 0)],
    &[(1, 2), (4, 0), (4, 10)],
    &[(0, 2), (2, 0), (4, 0), (6, 2), (6, 4), (0, 10), (6, 10)],
    &[(0, 0), (6, 0), (2, 4), (4, 4), (6, 6), (6, 8), (4, 10), (2, 10), (0, 9)],
    &[(5, 10), (5, 0), (0, 7), (6, 7)],
    &[(6, 0), (0, 0), (0, 4), (4, 4), (6, 6), (6, 8), (4, 10), (2, 10), (0, 9)],
    &[(5, 0), (3, 0), (0, 3), (0, 8), (2, 10), (4, 10), (6, 8), (6, 6), (4, 4), (2, 4), (0, 6)],
    &[(0, 0), (6, 0), (2, 10)],
    &[(2, 5), (0, 3), (0, 2), (2, 0), (4, 0), (6, 2), (6, 3), (4, 5), (2, 5), (0, 7), (0, 8), (2, 10),
      (4, 10), (6, 8), (6, 7), (4, 5)],
    &[(1, 10), (3, 10), (6, 7), (6, 2), (4, 0), (2, 0), (0, 2), (0, 4), (2, 6), (4, 6), (6, 4)],
];

/// The distance from one digit to the next, on that grid.
const ADVANCE: f32 = 9.0;

impl Canvas {
    pub fn number(&mut self, number: u16, (x, y): Point, height: f32, colour: Rgb) {
        let (text, unit) = (number.to_string(), height / 10.0);
        let further_digits = text.bytes().skip(1).map(|_| ADVANCE).sum::<f32>();
        let mut left = x - unit * (further_digits + 6.0) / 2.0;
        for digit in text.bytes() {
            let place = |&(across, down): &(u8, u8)| {
                (left + unit * f32::from(across), y + unit * (f32::from(down) - 5.0))
            };
            let points: Vec<Point> = DIGITS[usize::from(digit - b'0')].iter().map(place).collect();
            self.line(&points, unit * 1.8, colour);
            left += unit * ADVANCE;
        }
    }
}
