//! People's preferences.

use super::db::row::{Row, id, state, text};
use super::db::{Statement, lookup, signed};
use super::{Store, StoreError};
use crate::model::{Prefs, UserId};

impl Store<'_> {
    /// Returns two people's preferences, or the defaults. The two may be the same person.
    pub async fn prefs(self, players: [UserId; 2]) -> Result<[Prefs; 2], StoreError> {
        let sql = "SELECT player, state FROM prefs WHERE player IN ($1, $2)";
        let stored = self
            .db
            .fetch_all(lookup(sql, players.map(|player| signed(player.0))), read_prefs)
            .await?;
        Ok(players.map(|player| {
            stored.iter().find(|row| row.0 == player).map(|row| row.1).unwrap_or_default()
        }))
    }

    /// Stores what `change` makes of a person's preferences. Returns `None` if another write came first.
    pub async fn change_prefs(
        self,
        player: UserId,
        change: impl Fn(Prefs) -> Prefs,
    ) -> Result<Option<Prefs>, StoreError> {
        let sql = "SELECT player, state FROM prefs WHERE player = $1";
        let read = |row: &Row| Ok((read_prefs(row)?.1, text(row, 1)?));
        let stored = self.db.fetch_optional(lookup(sql, [signed(player.0)]), read).await?;
        let (before, stored_text) = stored.unwrap_or_default();
        let after = change(before);
        let sql = "INSERT INTO prefs VALUES ($1, $2)
                   ON CONFLICT (player) DO UPDATE SET state = $2 WHERE prefs.state = $3";
        let write = Statement::new(sql).number(signed(player.0)).json(&after).text(stored_text);
        Ok((after == before || self.db.commit(vec![write]).await?).then_some(after))
    }
}

pub(super) fn save(player: UserId, prefs: Prefs) -> Statement {
    let sql = "INSERT INTO prefs VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET state = $2";
    Statement::new(sql).number(signed(player.0)).json(&prefs)
}

pub(super) fn read_prefs(row: &Row) -> Result<(UserId, Prefs), StoreError> {
    Ok((UserId(id(row, 0)?), state(row, "a person's preferences", |_| true)?))
}
