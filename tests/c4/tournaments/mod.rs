//! Tournaments: the card, games that pair themselves, the calendar and the honours.

mod arena;
mod calendar;
mod honours;
pub mod hosting;
mod league;
mod swiss;
mod threads;
mod whole_arena;
mod whole_league;
mod whole_swiss;

use std::cell::Cell;
use std::ops::RangeInclusive;

use c4::sandbox::{BOT, Role};

use crate::support::*;

pub const MANAGE_ROLES: u64 = 1 << 28;
pub const CREATE_EVENTS: u64 = 1 << 44;

/// The bot's own role, which is at position 5.
const BOTS_ROLE: u64 = 605;

/// One wait skips no more seconds than this, so that it costs nobody their first move.
const MAX_HURRY: u32 = 25;

/// Has the host open a tournament that these players join, and gives its card.
pub fn open(t: &Table, options: &str, players: RangeInclusive<u64>) -> Message {
    let card = t.say(ALICE, &format!("/c4 tournament create {options}"));
    players.fold(card, |card, player| t.press(player, &card, "Join"))
}

/// Withdraws after the start, which asks first, and gives the answer.
#[track_caller]
pub fn withdraw(t: &Table, user: u64) -> Message {
    t.press(user, &t.say(user, "/c4 tournament withdraw"), "Yes, withdraw")
}

/// Lets time pass until a moment, in steps that the bot believes.
pub fn skip_to(t: &Table, moment: u64) {
    loop {
        let left = moment.saturating_sub(t.world().now().as_secs());
        if left == 0 {
            return;
        }
        t.skip(left.min(2 * 24 * 3600));
    }
}

pub fn grant_bot(t: &Table, permissions: u64) {
    let mut world = t.world();
    world
        .guilds
        .roles
        .insert(BOTS_ROLE, Role { name: "bot", position: 5, permissions, managed: true });
    world.users.get_mut(&BOT).unwrap().roles = vec![BOTS_ROLE];
}

/// Whether the bot posted a message with nobody asking: through its channel, or as a board that
/// follows a click.
pub fn is_unasked(message: &Message) -> bool {
    let is_board = message.content.lines().next().is_some_and(|it| it.contains(" · 🏆 "));
    message.nonce.is_some() || is_board && message.used.is_none() && message.only_for.is_none()
}

pub fn posts(t: &Table) -> Vec<Message> {
    t.world().messages.values().filter(|it| is_unasked(it)).cloned().collect()
}

/// Gives what `find` finds, hurrying the waits between the bot's posts.
#[track_caller]
pub fn soon<T>(t: &Table, what: &str, find: impl Fn(&[Message]) -> Option<T>) -> T {
    let skipped = Cell::new(0);
    let attempt = || {
        find(&posts(t)).or_else(|| {
            std::thread::sleep(std::time::Duration::from_millis(60));
            if skipped.replace(skipped.get() + 1) < MAX_HURRY {
                t.skip_at_once(1);
            }
            None
        })
    };
    let last_seen = || format!("{}\n{}", t.newest_messages(), t.bot.log_tail());
    let found = wait::wait_for(what, wait::TIMER_TIMEOUT, attempt, last_seen);
    t.wait_for_jobs();
    found
}

/// Gives a round's boards, once this many are there.
#[track_caller]
pub fn boards(t: &Table, round: usize, count: usize) -> Vec<Message> {
    all_saying(t, &format!("Tournament, round {round}\n"), count)
}

/// Gives the posts that have these words, once this many are there.
#[track_caller]
pub fn all_saying(t: &Table, words: &str, count: usize) -> Vec<Message> {
    soon(t, &format!("{count} posts that say {words:?}"), |posted| {
        let found: Vec<_> =
            posted.iter().filter(|it| it.content.contains(words)).cloned().collect();
        (found.len() >= count).then_some(found)
    })
}

/// Gives the first post that has these words, once it is there.
#[track_caller]
pub fn announcement(t: &Table, words: &str) -> Message {
    all_saying(t, words, 1).remove(0)
}

/// Gives the board with this number, from 1, among all that arenas have posted.
#[track_caller]
pub fn arena_board(t: &Table, number: usize) -> Message {
    all_saying(t, "🏆 Arena\n", number).remove(number - 1)
}

/// Has a player win on a board, with enough moves for a rating.
pub fn win(t: &Table, board: &Message, winner: u64) -> Message {
    t.play(board.clone(), if players(board)[0] == winner { "1212121" } else { "12123232" })
}

/// Plays the first game of an arena of two that has begun, which is the one with this number, from 1,
/// among all such arenas. Then lets its five minutes pass, and gives the podium.
pub fn play_short_arena(t: &Table, number: usize, winner: u64, loser: u64) -> Message {
    let board = soon(t, "a new board", |posted| {
        posted
            .iter()
            .rfind(|it| it.content.contains("🏆 Arena\n") && it.content.contains("your turn"))
            .cloned()
    });
    // A card is edited at most every ten seconds.
    let running = |it: &&Message| it.content.contains("The arena is under way");
    let card = soon(t, "the card", |_| t.world().messages.values().rfind(running).cloned());
    t.press(loser, &card, "Pause");
    t.once_it_says(&win(t, &board, winner), "Standings:");
    t.skip(300);
    podium(t, number)
}

/// Gives the podium with this number, from 1. A finished card says the same, but names its host.
#[track_caller]
pub fn podium(t: &Table, number: usize) -> Message {
    let is_podium =
        |it: &&Message| it.content.contains("has finished") && !it.content.contains("Hosted by");
    soon(t, "the podium", |posted| posted.iter().filter(is_podium).nth(number - 1).cloned())
}
