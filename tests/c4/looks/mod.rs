//! How a board looks: its tiles, and the words and buttons round it.

mod around;
mod drawing;
mod uploading;
