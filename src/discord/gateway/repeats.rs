//! A second press of a button that opens a message must not leave two of them.

use std::hash::{BuildHasher, RandomState};

use crate::discord::boards::LockMap;
use crate::discord::features::Shared;
use crate::discord::http::EditToken;
use crate::discord::interaction::{Click, Handled, RequestContext};
use crate::model::Refusal;
use crate::runtime::metrics::{self, METRICS};

pub struct Repeats {
    shared: Shared,
    /// What each press opened. The keys are hashes, with no user id.
    opened: LockMap<u64, Option<Opened>>,
    hasher: RandomState,
}

struct Opened {
    token: EditToken,
    is_private: bool,
    request_number: u16,
}

impl Repeats {
    pub fn new(shared: &Shared) -> Self {
        Self { shared: shared.clone(), opened: LockMap::new(), hasher: RandomState::new() }
    }

    /// Runs `open`, unless the same press is still being answered or has posted in public.
    ///
    /// A private answer is sent again, since it may have been dismissed. The old one is deleted if
    /// the person has done nothing since, as `request_number` shows. Otherwise it may be in use.
    pub async fn open_once(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        request_number: u16,
        open: impl Future<Output = Handled>,
    ) -> Handled {
        let key = self.hasher.hash_one((ctx.caller.user, click.message, &click.id.parts));
        let Some(mut opened) = self.opened.try_lock(key) else {
            metrics::count(&METRICS.interactions, "duplicate");
            return Ok(ctx.reply.defer_update().await?);
        };
        opened.take_if(|old| !old.token.is_fresh(self.shared.runtime.now()));
        if opened.as_ref().is_some_and(|old| !old.is_private) {
            metrics::count(&METRICS.interactions, "refused");
            return ctx.refuse(Refusal::AlreadyPosted, None).await;
        }
        open.await?;
        let sent = ctx.reply.first_sent();
        let sent = sent.map(|(token, is_private)| Opened { token, is_private, request_number });
        let old = sent.and_then(|sent| opened.replace(sent));
        drop(opened);
        if let Some(old) = old.filter(|old| old.request_number + 1 == request_number)
            && let Err(error) = old.token.delete(&self.shared.rest).await
        {
            tracing::info!("an earlier answer could not be deleted: {error}");
        }
        Ok(())
    }

    /// Forgets the messages whose tokens have expired.
    pub fn prune(&self) {
        let now = self.shared.runtime.now();
        self.opened.retain(|opened| opened.as_ref().is_some_and(|old| old.token.is_fresh(now)));
    }
}
