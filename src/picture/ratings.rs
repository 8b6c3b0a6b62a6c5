//! A player's rating, game by game.

use super::PictureError;
use super::canvas::{Canvas, DARK, GREY, Point, WHITE, YELLOW};

const WIDTH: u16 = 600;
const HEIGHT: u16 = 280;

/// The corners of the plot. Ratings are to its left, and game numbers below it.
const TOP_LEFT: Point = (84.0, 22.0);
const BOTTOM_RIGHT: Point = (564.0, 230.0);

const MAX_BANDS: u16 = 4;

/// Returns a PNG chart of `(game number, rating)` pairs, which must be in order.
pub fn rating_chart(history: &[(u32, i32)]) -> Result<Vec<u8>, PictureError> {
    let fit = |number: i64| u16::try_from(number.max(0)).unwrap_or(u16::MAX);
    let history: Vec<(u16, u16)> =
        history.iter().map(|&(game, rating)| (fit(game.into()), fit(rating.into()))).collect();
    let scale = Scale::of(&history).ok_or(PictureError::Empty)?;
    let mut canvas = Canvas::new(WIDTH, HEIGHT, DARK)?;
    scale.draw(&mut canvas);
    let points: Vec<Point> =
        history.iter().map(|&(game, rating)| (scale.x(game), scale.y(rating))).collect();
    canvas.line(&points, 4.0, YELLOW);
    if let Some(&latest) = points.last() {
        canvas.disc(latest, 8.0, YELLOW);
    }
    canvas.png()
}

struct Scale {
    games: u16,
    lowest: u16,
    /// The rating interval between grid lines, and the number of intervals.
    step: u16,
    bands: u16,
}

impl Scale {
    /// Returns round bounds for a history, unless it is empty.
    fn of(history: &[(u16, u16)]) -> Option<Self> {
        let ratings = || history.iter().map(|&(_, rating)| rating);
        let (least, most) = (ratings().min()?, ratings().max()?);
        let games = history.last()?.0.max(1);
        let with = |step: u16| Self {
            games,
            lowest: least / step * step,
            step,
            bands: (most.div_ceil(step) - least / step).max(1),
        };
        let steps = [25, 50, 100, 200, 500, 1000, 20_000];
        steps.into_iter().map(with).find(|scale| scale.bands <= MAX_BANDS)
    }

    /// Draws the labelled grid lines, and the numbers of the first, middle and last games.
    fn draw(&self, canvas: &mut Canvas) {
        for band in 0..=self.bands {
            let rating = self.lowest.saturating_add(band.saturating_mul(self.step));
            let y = self.y(rating);
            canvas.line(&[(TOP_LEFT.0, y), (BOTTOM_RIGHT.0, y)], 2.0, GREY);
            canvas.number(rating, (TOP_LEFT.0 / 2.0, y), 16.0, WHITE);
        }
        for game in [0, self.games / 2, self.games] {
            canvas.number(game, (self.x(game), BOTTOM_RIGHT.1 + 28.0), 16.0, WHITE);
        }
    }

    fn x(&self, game: u16) -> f32 {
        TOP_LEFT.0 + (BOTTOM_RIGHT.0 - TOP_LEFT.0) * f32::from(game) / f32::from(self.games)
    }

    fn y(&self, rating: u16) -> f32 {
        let share =
            f32::from(rating - self.lowest) / (f32::from(self.step) * f32::from(self.bands));
        BOTTOM_RIGHT.1 - (BOTTOM_RIGHT.1 - TOP_LEFT.1) * share
    }
}
