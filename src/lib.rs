//! Connect Four and tic-tac-toe: the rules behind the `c4` Discord bot.

pub mod rules;
