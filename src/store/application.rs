//! The Discord application that the database belongs to.

use super::db::row::{Row, id};
use super::db::{Statement, signed};
use super::{Store, StoreError};
use crate::model::ApplicationId;

/// The migration that made the table.
pub(super) const SINCE: usize = 11;

pub(super) const SELECT: &str = "SELECT id FROM application";

impl Store<'_> {
    pub async fn set_application(self, application: ApplicationId) -> Result<(), StoreError> {
        self.db.write_all(replace(application).into()).await
    }
}

/// Changes nothing if the database is that application's already.
pub(super) fn replace(application: ApplicationId) -> [Statement; 2] {
    [
        "INSERT INTO application SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM application WHERE id = $1)",
        "DELETE FROM application WHERE id <> $1",
    ]
    .map(|sql| Statement::new(sql).number(signed(application.0)).optional())
}

pub(super) fn read_application(row: &Row) -> Result<ApplicationId, StoreError> {
    id(row, 0).map(ApplicationId)
}
