//! Letting time pass, and waiting until the bot has caught up.

use std::time::Duration;

use c4::sandbox::{Interaction, Message};

use super::Table;
use crate::support::{Database, MODERATOR, deadline};

/// The start of 2015 in milliseconds, from which Discord's ids count.
const EPOCH: u64 = 1_420_070_400_000;

impl Table {
    /// Asserts that a board's deadline is this many seconds off, less the time that tests take.
    #[track_caller]
    pub fn assert_left(&self, board: &Message, seconds: u64) {
        let left = deadline(board).saturating_sub(self.world().now().as_secs());
        assert!((seconds.saturating_sub(10)..=seconds + 1).contains(&left), "{left} s are left");
    }

    /// Lets time pass, and waits until the bot has stored that it was up for it.
    #[track_caller]
    pub fn skip_stored(&self, seconds: u64, db: &Database) {
        self.skip(seconds);
        self.wait_for_uptime(db);
    }

    /// Waits until the bot has stored that it was up for the last interaction.
    #[track_caller]
    pub fn wait_for_uptime(&self, db: &Database) {
        let moment = self.world().interactions.keys().max().map_or(0, |id| (id >> 22) + EPOCH);
        let is_stored = || db.number("SELECT max(last_at) FROM uptime") >= moment;
        self.bot.wait_until("the uptime to be stored", is_stored);
    }

    /// Waits until the bot has done what follows each answer since it started.
    #[track_caller]
    pub fn wait_for_requests(&self) {
        let is_counted =
            |it: &&Interaction| it.suggestions.is_none() && !self.lost.contains(&it.id);
        let world = self.world();
        let sent = world.interactions.values().skip(self.interactions_before_start);
        let sent = sent.filter(is_counted).count();
        drop(world);
        self.bot.wait_until("every request to be counted", || {
            let page = self.bot.get("/metrics");
            let lines = page.lines().filter(|line| line.starts_with("c4_interactions_total"));
            let counts =
                lines.map(|line| line.rsplit_once(' ').unwrap().1.parse::<usize>().unwrap());
            counts.sum::<usize>() >= sent
        });
    }

    #[track_caller]
    pub fn wait_for_boards(&self) {
        self.bot.wait_for_page("/metrics", "\nc4_owed_boards 0\n");
    }

    /// Waits until the bot has done what follows each post, such as starting a board's clock.
    #[track_caller]
    pub fn wait_for_jobs(&self) {
        self.bot.wait_for_page("/metrics", "\nc4_running_jobs 0\n");
    }

    /// Lets time pass once the bot has caught up. Otherwise a token could expire under an edit, and
    /// the time of a board that is owed would be given back.
    #[track_caller]
    pub fn skip(&self, seconds: u64) {
        self.wait_for_requests();
        self.wait_for_jobs();
        self.wait_for_boards();
        self.skip_at_once(seconds);
    }

    /// Lets time pass, and has a bystander show the bot that it has.
    #[track_caller]
    pub fn skip_at_once(&self, seconds: u64) {
        self.world().skip(Duration::from_secs(seconds));
        self.say(MODERATOR, "/c4 help");
    }
}
