//! Colours, and the few shapes that every picture is made of.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::PictureError;
use crate::rules::Side;

pub type Rgb = [u8; 3];

pub const DARK: Rgb = [0x10, 0x1c, 0x44];
pub const BLUE: Rgb = [0x25, 0x63, 0xeb];
pub const SKY: Rgb = [0x5c, 0xb0, 0xff];
pub const GREEN: Rgb = [0x3d, 0xe8, 0x86];
pub const GREY: Rgb = [0x4a, 0x56, 0x80];
pub const WHITE: Rgb = [0xff, 0xff, 0xff];
pub const RED: Rgb = [0xff, 0x50, 0x4c];
pub const DEEP_RED: Rgb = [0x9c, 0x12, 0x1c];
pub const YELLOW: Rgb = [0xff, 0xd2, 0x3f];

pub type Point = (f32, f32);

pub fn colour_of(side: Side) -> Rgb {
    match side {
        Side::Red => RED,
        Side::Yellow => YELLOW,
    }
}

pub struct Canvas(pub Pixmap);

impl Canvas {
    pub fn new(width: u16, height: u16, [red, green, blue]: Rgb) -> Result<Self, PictureError> {
        let mut pixmap = Pixmap::new(width.into(), height.into()).ok_or(PictureError::Empty)?;
        pixmap.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        Ok(Self(pixmap))
    }

    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        self.0.encode_png().map_err(|error| PictureError::Png(error.to_string()))
    }

    /// Draws a side's piece. Red's has a ring and Yellow's is smooth, for those who see no colour.
    pub fn piece(&mut self, side: Side, middle: Point, radius: f32) {
        self.disc(middle, radius, colour_of(side));
        if side == Side::Red {
            self.disc(middle, radius * 0.66, DEEP_RED);
            self.disc(middle, radius * 0.44, RED);
        }
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn rectangle(&mut self, from: Point, to: Point, colour: Rgb) {
        let (left, right) = (from.0.min(to.0), from.0.max(to.0));
        let rectangle = Rect::from_ltrb(left, from.1.min(to.1), right, from.1.max(to.1));
        self.fill(rectangle.map(PathBuilder::from_rect), colour);
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Rgb) {
        self.fill(polyline(corners), colour);
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = polyline(points) {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        if let Some(path) = path {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }
}

fn polyline(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.0, first.1);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
