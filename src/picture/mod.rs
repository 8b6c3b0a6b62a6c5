//! Pictures. They hold digits and no words, so one serves every language.

mod canvas;
mod chart;
mod digits;
mod icon;
mod palette;
mod ratings;
mod replay;
mod tile;

pub use chart::chart;
pub use icon::icon;
pub use ratings::rating_chart;
pub use replay::{position_png, replay};
pub use tile::Tile;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("the picture has no size")]
    Empty,
    #[error("the GIF could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("the PNG could not be encoded: {0}")]
    Png(String),
}
