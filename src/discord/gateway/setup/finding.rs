//! One line of `c4 check`.

use crate::discord::gateway::error::RunError;

pub struct Finding {
    pub name: &'static str,
    pub verdict: Verdict,
}

pub enum Verdict {
    Ok(String),
    /// The bot runs, but not as well as it could.
    Warning(String),
    Failed(RunError),
}

impl Finding {
    pub fn of(name: &'static str, result: Result<impl ToString, impl Into<RunError>>) -> Self {
        let verdict = match result {
            Ok(found) => Verdict::Ok(found.to_string()),
            Err(why) => Verdict::Failed(why.into()),
        };
        Self { name, verdict }
    }

    pub(super) fn ok(name: &'static str, found: &str) -> Self {
        Self { name, verdict: Verdict::Ok(found.to_owned()) }
    }

    pub(super) fn log(self) -> Result<(), RunError> {
        match self.verdict {
            Verdict::Ok(found) => tracing::info!("{}: {found}", self.name),
            Verdict::Warning(advice) => tracing::warn!("{}: {advice}", self.name),
            Verdict::Failed(why) => return Err(why),
        }
        Ok(())
    }
}
