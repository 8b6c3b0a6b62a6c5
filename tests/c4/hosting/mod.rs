//! Running the bot.

mod application;
#[cfg(target_os = "linux")]
mod as_root;
mod backups;
mod checking;
#[cfg(unix)]
mod defaults;
mod exports;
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
