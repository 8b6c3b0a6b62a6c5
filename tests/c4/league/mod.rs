//! Ratings, and the pages that show them.

mod pages;
mod ratings;
