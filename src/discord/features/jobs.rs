//! Which feature does each job.

use std::sync::Arc;

use serenity::async_trait;

use super::play::{self, Pinger};
use super::shared::Shared;
use super::tournament::{self, Cards};
use super::{privacy, puzzles, welcome};
use crate::discord::jobs::{JobHandler, JobResult};
use crate::lobby::count_votes;
use crate::model::Job;
use crate::services::{matches, rematches};

pub struct Jobs {
    pub shared: Shared,
    pub cards: Arc<Cards>,
    pub pinger: Arc<Pinger>,
}

#[async_trait]
impl JobHandler for Jobs {
    async fn run(&self, job: Job) -> JobResult {
        let Self { shared, cards, pinger } = self;
        match job {
            Job::DrawBoard(game, _) => shared.redrawer.draw_late(game).await,
            Job::SendPing(game) => pinger.send_due(game).await,
            Job::DeletePing(game, message) => pinger.delete(game, message).await,
            Job::EndBreak(game) => Ok(matches::end_break(&shared.lobby, game).await?.into()),
            Job::EndRematch(game) => Ok(rematches::end_request(&shared.lobby, game).await?.into()),
            Job::CountVotes(game) => Ok(count_votes(&shared.lobby, game).await?.into()),
            Job::RepostBoard(game) => play::repost_board(shared, game).await,
            Job::ArchiveThread(thread) => play::archive_thread(shared, thread).await,
            Job::PostDaily(guild) => puzzles::post_daily(shared, guild).await,
            Job::RemindOfDaily(guild) => puzzles::remind_of_daily(shared, guild).await,
            Job::RunTournament(id) => tournament::run(shared, id).await,
            Job::PostBoards(id) => tournament::post_boards(shared, id).await,
            Job::DrawCard(id) => cards.draw(id).await,
            Job::Announce(id) => tournament::announce(shared, id).await,
            Job::Remind(id) => tournament::remind(shared, id).await,
            Job::TellEntrants(id) => tournament::tell_entrants(shared, id).await,
            Job::UpdateCalendar(id) => tournament::update_calendar(shared, id).await,
            Job::TakeRole(champion) => privacy::take_role(shared, champion).await,
            Job::Welcome(channel, language) => welcome::post(shared, channel, language).await,
        }
    }
}
