//! A game that the channel plays together.

use super::Transcript;
use crate::support::*;
use crate::together::{play_teams, vote};

#[test]
fn two_teams() {
    let t = Transcript::new();
    let board = t.show_command(ALICE, "/c4 together against:each-other");
    t.wait_for_requests();
    t.show_command(BOB, "/c4 together");
    let stale = play_teams(&t, [&[ALICE, CAROL], &[BOB]], &board, "41");
    play_teams(&t, [&[ALICE, CAROL], &[BOB]], &board, "4141");
    t.show_press(4, &stale, "4");
    t.show_command(BOB, "/c4 drop 4");
    t.show_command(BOB, "/c4 undo");
    t.show_command(BOB, "/c4 analyze 414141");
    t.show_command(ALICE, "/c4 drop 4");
    vote(&t, 4, &board, "2");
    t.show("Two have voted", &t.once_it_says(&board, "2️⃣×1"));
    t.show_command(5, "/c4 games");
    vote(&t, CAROL, &board, "4");
    t.show("The end", &t.once_it_says(&board, "played"));
    t.assert_matches("together");
}
