//! The host's blocklist, in memory, so that no request has to read it.

use std::num::NonZeroU64;

use parking_lot::RwLock;

use crate::store::{Store, StoreError};

#[derive(Default)]
pub struct Blocklist(RwLock<Vec<NonZeroU64>>);

impl Blocklist {
    /// The id is a person's or a server's.
    pub fn has(&self, id: NonZeroU64) -> bool {
        self.0.read().binary_search(&id).is_ok()
    }

    /// `c4 block` is another process, so this is done every few seconds.
    pub async fn load(&self, store: Store<'_>) -> Result<(), StoreError> {
        let mut ids = store.blocklist().await?;
        ids.sort_unstable();
        *self.0.write() = ids;
        Ok(())
    }
}
