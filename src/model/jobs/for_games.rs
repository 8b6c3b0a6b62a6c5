//! The jobs that a change to a game calls for. An ordinary move calls for none.

use super::job::{ARCHIVE_AFTER, DueJob, Job, REPOST_AFTER};
use crate::model::{Game, MessageId, Rematch, Timestamp};
use crate::rules::{BySide, Side};

/// `old_pings` are those of the game's previous version.
pub fn game_jobs(game: &Game, old_pings: BySide<Option<MessageId>>, now: Timestamp) -> Vec<DueJob> {
    let (key, guild) = (game.key(), game.place.guild);
    let dropped = |side| old_pings[side].filter(|&old| Some(old) != game.clock.ping_messages[side]);
    let deletions = Side::BOTH.into_iter().filter_map(dropped).map(|id| Job::DeletePing(key, id));
    let at_once = deletions.chain(game.owes_ping().then_some(Job::SendPing(key)));
    let mut jobs: Vec<_> = at_once.map(|job| job.due(guild, now)).collect();
    if game.version == 0 && game.has_team() && !game.clock.is_quick() {
        jobs.push(Job::RepostBoard(key).due(guild, now + REPOST_AFTER));
    }
    if !game.is_live() {
        jobs.extend(after_ending(game, now));
    }
    jobs
}

fn after_ending(game: &Game, now: Timestamp) -> impl Iterator<Item = DueJob> {
    let tournament = game.terms.tournament.map(|slot| slot.id);
    let guild = game.place.guild;
    let jobs = [
        guild.map(|_| (Job::ArchiveThread(game.place.channel), now + ARCHIVE_AFTER)),
        game.break_until().map(|until| (Job::EndBreak(game.key()), until)),
        game.rematch_state()
            .and_then(Rematch::lapses_at)
            .map(|at| (Job::EndRematch(game.key()), at)),
        game.has_team().then_some((Job::CountVotes(game.key()), now)),
        tournament.map(|id| (Job::RunTournament(id), now)),
        tournament.map(|id| (Job::DrawCard(id), now)),
    ];
    jobs.into_iter().flatten().map(move |(job, at)| job.due(guild, at))
}
