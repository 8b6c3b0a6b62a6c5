//! The whole channel plays: teams that vote, and what there is for those who watch.

mod crowd;
mod ending;
mod voting;
mod watching;

use crate::support::*;

/// Presses a column, and waits until that has been taken as a vote.
#[track_caller]
pub fn vote(t: &Table, user: u64, board: &Message, column: &str) {
    let click = t.tap(user, &t.now(board), column);
    let (kind, _) = t.until(|world| world.interactions[&click].response);
    assert_eq!(kind, 6, "{}", t.newest_messages());
}

/// Has these people vote for a column, and gives the board once that has been played.
#[track_caller]
pub fn play_turn(t: &Table, voters: &[u64], board: &Message, column: &str) -> Message {
    let before = pieces(&t.now(board));
    for &user in voters {
        vote(t, user, board, column);
    }
    if before < 2 {
        t.once_it_says(board, "voting ends");
        t.skip(9);
    }
    t.once(board, |now| pieces(now) > before && !now.content.contains("thinking"))
}

/// Has two teams play these moves in turn.
#[track_caller]
pub fn play_teams(t: &Table, teams: [&[u64]; 2], board: &Message, moves: &str) -> Message {
    for (column, voters) in moves.chars().zip(teams.into_iter().cycle()) {
        play_turn(t, voters, board, &column.to_string());
    }
    t.now(board)
}
