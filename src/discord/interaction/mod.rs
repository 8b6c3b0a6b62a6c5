//! Reading a command or a click.

pub mod access;
pub mod command;
pub mod context;
pub mod define;
pub mod fields;
pub mod input;
