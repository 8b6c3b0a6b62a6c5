//! Who has been given each server's champion role.

use crate::model::tournament::Champion;
use crate::model::{GuildId, RoleId, UserId};
use crate::store::db::row::{Row, id};
use crate::store::db::{Statement, query_with, signed};
use crate::store::{Store, StoreError};

impl Store<'_> {
    pub async fn champions(self, guild: GuildId) -> Result<Vec<Champion>, StoreError> {
        let sql = "SELECT guild, player, role FROM champions WHERE guild = $1";
        self.db.fetch_all(query_with(sql, [signed(guild.0)]), read_champion).await
    }

    pub async fn add_champion(self, champion: Champion) -> Result<(), StoreError> {
        self.db.write(insert(champion)).await
    }

    pub async fn remove_champion(self, champion: Champion) -> Result<(), StoreError> {
        let sql = "DELETE FROM champions WHERE guild = $1 AND player = $2 AND role = $3";
        self.db.write(bind(sql, champion)).await
    }
}

pub fn insert(champion: Champion) -> Statement {
    bind("INSERT INTO champions VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", champion)
}

pub fn read_champion(row: &Row) -> Result<Champion, StoreError> {
    Ok(Champion {
        guild: GuildId(id(row, 0)?),
        player: UserId(id(row, 1)?),
        role: RoleId(id(row, 2)?),
    })
}

fn bind(sql: &'static str, Champion { guild, player, role }: Champion) -> Statement {
    Statement::new(sql).number(signed(guild.0)).number(signed(player.0)).number(signed(role.0))
}
