//! The jobs that a change to a tournament calls for.

use std::time::Duration;

use super::job::{ARCHIVE_AFTER, DueJob, Job};
use crate::model::tournament::{Schedule, Stage};
use crate::model::{Timestamp, Tournament};

/// During sign-up the request itself draws the card, so the job comes later and finds nothing to do.
/// The wait also puts a podium ahead of its series' next card.
const OPEN_CARD_AFTER: Duration = Duration::from_secs(3);

/// How long the news of a new time waits, so that a host who tries a few sends only the last.
const NEW_TIME_AFTER: Duration = Duration::from_secs(30);

/// `before` is `None` for a new tournament, and `threads_on` is its server's setting.
pub fn tournament_jobs(
    before: Option<&Tournament>,
    next: &Tournament,
    threads_on: bool,
    now: Timestamp,
) -> Vec<DueJob> {
    // A start is announced in the thread, and so only once that is there.
    let news = |it: &Tournament| if it.needs_thread(threads_on) { 0 } else { it.announcements() };
    let is_news = news(next) > before.map_or(0, news);
    let has_new_time = next.starts_at() != before.and_then(Tournament::starts_at);
    let entry = |it: &Tournament| {
        Some((
            it.is_in_calendar()?,
            it.starts_at()?,
            next.stage == Stage::Open && it.format != next.format,
        ))
    };
    let moves_in_calendar = entry(next) != before.and_then(entry);
    let reminder = next.schedule.as_ref().map(Schedule::reminder_at);
    let card_at = if next.stage == Stage::Open { now + OPEN_CARD_AFTER } else { now };
    let idle_thread = (!next.is_live()).then(|| next.thread.unwrap_or(next.channel));
    let jobs = [
        Some((Job::RunTournament(next.id), now)),
        Some((Job::DrawCard(next.id), card_at)),
        is_news.then_some((Job::Announce(next.id), now)),
        before
            .and_then(|it| when_to_tell(it, next, now))
            .map(|at| (Job::TellEntrants(next.id), at)),
        moves_in_calendar.then_some((Job::UpdateCalendar(next.id), now)),
        // Those who join a tournament that is about to start need no reminder.
        reminder.filter(|&at| has_new_time && now < at).map(|at| (Job::Remind(next.id), at)),
        idle_thread.map(|thread| (Job::ArchiveThread(thread), now + ARCHIVE_AFTER)),
    ];
    jobs.into_iter().flatten().map(|(job, at)| job.due(next.guild, at)).collect()
}

/// The bot's own cancellations are announced with their reason instead.
fn when_to_tell(before: &Tournament, next: &Tournament, now: Timestamp) -> Option<Timestamp> {
    next.players().next().filter(|_| before.is_live())?;
    match next.stage {
        Stage::Cancelled => next.called_off.is_none().then_some(now),
        Stage::Open => (next.starts_at() != before.starts_at()).then(|| now + NEW_TIME_AFTER),
        _ => None,
    }
}
