//! Running the bot.

mod backups;
mod checking;
mod monitoring;
mod shards;
mod starting;
mod stopping;
mod storage;
