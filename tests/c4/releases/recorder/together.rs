//! A game that a channel plays together.

use super::driver::Driver;
use crate::together::vote;

/// Leaves a slow game with votes, which a day turns into its first move.
pub fn first_turn(d: &mut Driver) {
    let voters: [u64; 2] = d.new_channel();
    let board = d.t.say(voters[0], "/c4 together against:each-other clock:1d");
    for voter in voters {
        vote(&d.t, voter, &board, "4");
    }
}
