//! `c4 block`: keeping a person or a server off the bot.

use std::io;
use std::num::NonZeroU64;

use super::print;
use crate::config::{DatabaseFlag, SettingsError};
use crate::store::{OpenStore, SetupError, Storage, UnusableDatabase};

#[derive(clap::Args)]
pub struct Block {
    /// A person's or a server's id: turn on Developer Mode in Discord, and choose Copy ID [default: list them]
    id: Option<NonZeroU64>,
    /// Let them back on
    #[arg(long, requires = "id")]
    lift: bool,
    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Database(#[from] UnusableDatabase),
    #[error(transparent)]
    Output(#[from] io::Error),
}

impl Block {
    pub async fn run(self) -> Result<(), Failure> {
        let storage = Storage::without_backups(self.database.resolve()?);
        let done = apply(&storage, self.id, !self.lift).await;
        Ok(print(done.map_err(|why| UnusableDatabase::new(&storage.address, why))?)?)
    }
}

/// Returns what to say.
async fn apply(
    storage: &Storage,
    id: Option<NonZeroU64>,
    blocks: bool,
) -> Result<String, SetupError> {
    let database = OpenStore::open_as_it_is(&storage.inspect().await?).await?;
    let store = database.without_deadline();
    let said = match id {
        Some(id) => outcome(id, blocks, store.set_on_blocklist(id, blocks).await?),
        None => list(&store.blocklist().await?),
    };
    database.close().await;
    Ok(said)
}

fn outcome(id: NonZeroU64, blocks: bool, has_changed: bool) -> String {
    match (blocks, has_changed) {
        (true, _) => format!(
            "{id} is blocked. A running bot sees that within 5 s. To undo it: c4 block --lift {id}"
        ),
        (false, true) => format!("{id} is no longer blocked."),
        (false, false) => format!("{id} was not blocked."),
    }
}

fn list(ids: &[NonZeroU64]) -> String {
    let lines = ids.iter().map(NonZeroU64::to_string).reduce(|all, id| format!("{all}\n{id}"));
    lines.unwrap_or_else(|| "Nobody is blocked.".to_owned())
}
