//! The application's icon. Discord crops it to a circle.

use super::PictureError;
use super::canvas::{BLUE, Canvas};
use crate::rules::Side::{Red, Yellow};

pub fn icon() -> Result<Vec<u8>, PictureError> {
    let mut canvas = Canvas::new(512, 512, BLUE)?;
    let (near, far) = (166.0, 346.0);
    for (side, middle) in
        [(Yellow, (near, near)), (Red, (far, near)), (Red, (near, far)), (Yellow, (far, far))]
    {
        canvas.piece(side, middle, 80.0);
    }
    canvas.png()
}
