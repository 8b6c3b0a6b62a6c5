//! Ratings, and the pages that show them.

mod download;
mod names;
mod pages;
mod ratings;
