//! What others have decided about someone who has deleted their data: blocks, and an admin's
//! restrictions. These are kept under a keyed hash of the person's id, and put back if they return.

use ring::hmac;
use ring::rand::{SystemRandom, generate};
use serde::{Deserialize, Serialize};

use super::db::row::{Row, flag, id, number, optional_id, text};
use super::db::{Statement, lookup, query_with, signed};
use super::{Store, StoreError};
use crate::model::{GuildId, UserId, is_default};

/// The migration that made the tables.
pub(super) const SINCE: usize = 12;

pub(super) const SELECT_KEY: &str = "SELECT secret FROM exclusion_key";

/// A row of `exclusions`, and a line of an export. It has a blocker or a server.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exclusion {
    /// In hexadecimal.
    hash: String,
    blocker: Option<UserId>,
    guild: Option<GuildId>,
    #[serde(default, skip_serializing_if = "is_default")]
    stays_on_leaderboard: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    barred: bool,
}

impl Store<'_> {
    /// Call this before a person's blocks and profiles are deleted.
    pub(super) async fn keep_exclusions(self, user: UserId) -> Result<(), StoreError> {
        self.db.write(insert_key(new_key()?)).await?;
        let keep = "INSERT INTO exclusions SELECT $2, player, 0, 1, 0 FROM blocks WHERE other = $1
                    UNION ALL SELECT $2, 0, guild, hidden, barred FROM profiles WHERE player = $1 AND hidden + barred > 0
                    ON CONFLICT DO NOTHING";
        let hash = self.hash(user).await?;
        self.db.write(query_with(keep, [signed(user.0)]).number(hash)).await
    }

    /// Call this before someone can be paired or ranked.
    pub async fn restore_exclusions(self, user: UserId) -> Result<(), StoreError> {
        let Some(hash) = self.hash(user).await? else { return Ok(()) };
        let any = lookup("SELECT 1 FROM exclusions WHERE hash = $1 LIMIT 1", [hash]);
        if self.db.fetch_optional(any, |_| Ok(())).await?.is_none() {
            return Ok(());
        }
        let blocks =
            "INSERT INTO blocks SELECT blocker, $2 FROM exclusions WHERE hash = $1 AND blocker <> 0
             ON CONFLICT DO NOTHING";
        let profiles = "INSERT INTO profiles SELECT $2, guild, '', '', hidden, barred, 0 FROM exclusions WHERE hash = $1 AND guild <> 0
                        ON CONFLICT (player, guild) DO UPDATE SET hidden = excluded.hidden, barred = excluded.barred";
        let mut writes =
            Vec::from([blocks, profiles].map(|it| query_with(it, [hash, signed(user.0)])));
        writes.push(query_with("DELETE FROM exclusions WHERE hash = $1", [hash]));
        self.db.write_all(writes).await
    }

    /// The servers that will still restrict a person if they return.
    pub(super) async fn excluding_guilds(self, user: UserId) -> Result<Vec<GuildId>, StoreError> {
        let query = Statement::new("SELECT guild FROM exclusions WHERE hash = $1 AND guild <> 0");
        self.db.fetch_all(query.number(self.hash(user).await?), |row| id(row, 0).map(GuildId)).await
    }

    /// Returns `None` until anyone has deleted their data.
    pub(super) async fn hash(self, user: UserId) -> Result<Option<i64>, StoreError> {
        let key = self.db.fetch_optional(lookup(SELECT_KEY, []), read_key).await?;
        Ok(key.and_then(|key| {
            let key = hmac::Key::new(hmac::HMAC_SHA256, key.as_bytes());
            let tag = hmac::sign(&key, &user.0.get().to_be_bytes());
            tag.as_ref().first_chunk().copied().map(i64::from_be_bytes)
        }))
    }
}

fn new_key() -> Result<String, StoreError> {
    let random = generate(&SystemRandom::new())
        .map_err(|_| StoreError::Failed("the system gave no random numbers".to_owned()))?;
    Ok(format!("{:032x}", u128::from_be_bytes(random.expose())))
}

/// Conflicts if there is one already.
pub(super) fn insert_key(key: String) -> Statement {
    Statement::new("INSERT INTO exclusion_key VALUES (1, $1) ON CONFLICT DO NOTHING").text(key)
}

pub(super) fn read_key(row: &Row) -> Result<String, StoreError> {
    text(row, 0)
}

/// Returns `None` if the exclusion is not valid.
pub(super) fn insert(exclusion: &Exclusion) -> Option<Statement> {
    let Exclusion { hash, blocker, guild, stays_on_leaderboard, barred } = exclusion;
    let hash =
        u64::from_str_radix(hash, 16).ok().filter(|_| blocker.is_some() != guild.is_some())?;
    let [blocker, guild] =
        [blocker.map(|it| it.0), guild.map(|it| it.0)].map(|it| it.map_or(0, signed));
    Some(query_with(
        "INSERT INTO exclusions VALUES ($1, $2, $3, $4, $5)",
        [hash.cast_signed(), blocker, guild, (!stays_on_leaderboard).into(), (*barred).into()],
    ))
}

pub(super) const SELECT: &str = "SELECT hash, nullif(blocker, 0), nullif(guild, 0), hidden, barred FROM exclusions ORDER BY hash, blocker, guild";

pub(super) const SELECT_BEFORE_BARS: &str =
    "SELECT hash, nullif(blocker, 0), nullif(guild, 0), CAST(1 AS BIGINT), CAST(0 AS BIGINT)
                                             FROM exclusions ORDER BY hash, blocker, guild";

pub(super) fn read_exclusion(row: &Row) -> Result<Exclusion, StoreError> {
    Ok(Exclusion {
        hash: format!("{:016x}", number::<i64>(row, 0)?),
        blocker: optional_id(row, 1)?.map(UserId),
        guild: optional_id(row, 2)?.map(GuildId),
        stays_on_leaderboard: !flag(row, 3)?,
        barred: flag(row, 4)?,
    })
}
