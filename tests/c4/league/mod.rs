//! Ratings, and the pages that show them.

mod names;
mod pages;
mod ratings;
