//! Waiting for what the bot sends.

use std::panic::Location;

use c4::sandbox::{Message, World};

use super::Table;
use crate::support::wait::{source_at, wait_for_future};
use crate::support::{Server, readable};

impl Table {
    /// Gives what `find` finds in Discord, once it does.
    #[track_caller]
    pub fn until<T>(&self, find: impl FnMut(&World) -> Option<T>) -> T {
        let caller = Location::caller();
        self.wait("this condition:", find, || source_at(caller) + &self.newest_messages())
    }

    /// Gives the message that an interaction made or updated, once it has.
    #[track_caller]
    pub fn answer(&self, interaction: u64) -> Message {
        let find = |world: &World| {
            let interaction = &world.interactions[&interaction];
            let original = ever_sent(world, interaction.original?);
            // This is what a slow command's private placeholder says while its public answer is sent.
            if original.content == "…" {
                return Some(readable(ever_sent(world, *interaction.follow_ups.first()?)));
            }
            (!original.loading && !interaction.deferred).then(|| readable(original))
        };
        self.wait("the answer to an interaction", find, || self.describe(interaction))
    }

    /// Gives an interaction's first follow-up message, once there is one.
    #[track_caller]
    pub fn follow_up(&self, interaction: u64) -> Message {
        let find = |world: &World| {
            Some(readable(ever_sent(world, *world.interactions[&interaction].follow_ups.first()?)))
        };
        self.wait("a follow-up to an interaction", find, || self.describe(interaction))
    }

    /// Gives the private answer to a click. It is a follow-up if the click was slow, or also
    /// mended its board.
    #[track_caller]
    pub fn refusal(&self, interaction: u64) -> Message {
        let first = self.answer(interaction);
        if first.only_for.is_some() { first } else { self.follow_up(interaction) }
    }

    /// Gives a message as it is once it passes a test.
    #[track_caller]
    pub fn once(&self, message: &Message, test: impl Fn(&Message) -> bool) -> Message {
        let caller = Location::caller();
        let find = |world: &World| Some(readable(&world.messages[&message.id])).filter(&test);
        self.wait("a message to pass this test:", find, || source_at(caller) + &self.quote(message))
    }

    #[track_caller]
    pub fn once_it_says(&self, message: &Message, words: &str) -> Message {
        let find = |world: &World| {
            Some(readable(&world.messages[&message.id])).filter(|now| now.content.contains(words))
        };
        self.wait(&format!("a message to say {words:?}"), find, || self.quote(message))
    }

    /// Gives the newest messages, for the report of a failed wait.
    pub fn newest_messages(&self) -> String {
        let world = self.world();
        let newest: Vec<_> = world.messages.values().rev().take(4).map(|it| &it.content).collect();
        format!("The newest messages, last first: {newest:#?}")
    }

    fn quote(&self, message: &Message) -> String {
        format!("It says:\n{}", self.now(message).content)
    }

    fn describe(&self, interaction: u64) -> String {
        let state = format!("{:?}", self.world().interactions[&interaction]);
        format!("{state}\n{}", self.newest_messages())
    }

    #[track_caller]
    fn wait<T>(
        &self,
        what: &str,
        find: impl FnMut(&World) -> Option<T>,
        last_seen: impl FnOnce() -> String,
    ) -> T {
        let Server { discord, runtime } = &self.server;
        let report = || format!("{}\n{}", last_seen(), self.bot.log_tail());
        wait_for_future(what, self.bot.timeout, runtime, discord.until(find), report)
    }
}

/// Gives a message even if the bot has deleted it since.
fn ever_sent(world: &World, id: u64) -> &Message {
    world.messages.get(&id).unwrap_or_else(|| &world.deleted[&id])
}
