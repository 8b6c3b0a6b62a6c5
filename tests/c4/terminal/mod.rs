//! The commands at the console.

mod console;
mod solver;
