//! Waiting until the bot has nothing left to do, which is how a test shows that something never happens.

use super::{Database, Table};

/// How far ahead a job counts as due. It covers a retry, and the wait before a card is drawn.
const SOON_IN_MILLIS: u128 = 15_000;

/// Gives how many jobs of a kind, such as `draw-board`, are stored.
pub fn count(db: &Database, kind: &str) -> u64 {
    db.number(&format!("SELECT count(*) FROM jobs WHERE job LIKE '{{\"{kind}\"%'"))
}

#[track_caller]
pub fn wait_until_none_due(t: &Table, db: &Database) {
    t.bot.wait_until("no job to be due", || {
        let soon = t.world().now().as_millis() + SOON_IN_MILLIS;
        db.number(&format!("SELECT count(*) FROM jobs WHERE due_at < {soon}")) == 0
    });
}

/// Waits until a chore, such as `pair-searches`, has begun and ended a whole round.
#[track_caller]
pub fn wait_for_round(t: &Table, chore: &str) {
    let name = format!("c4_jobs_total{{kind=\"{chore}\",outcome=\"done\"}} ");
    let rounds = || {
        let page = t.bot.get("/metrics");
        page.lines().find_map(|line| line.strip_prefix(&name)).map_or(0, |it| it.parse().unwrap())
    };
    let before: u64 = rounds();
    t.bot.wait_until(chore, || rounds() >= before + 2);
}
