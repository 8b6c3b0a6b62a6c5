//! Running the bot.

mod application;
mod backups;
mod checking;
#[cfg(unix)]
mod first_run;
mod monitoring;
#[cfg(unix)]
mod platforms;
mod shards;
mod starting;
mod stopping;
mod storage;
mod typed_settings;
