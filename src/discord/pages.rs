//! The pages that buttons lead through, which belong to no live game.

use std::pin::pin;

use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::page_id::{Erasure, Page, PageId, Practice};
use crate::discord::settings::Admin;
use crate::discord::view::{self, View};
use crate::engine::puzzle::Difficulty;
use crate::model::Setting;
use crate::rules::Position;
use crate::runtime::SearchKind;
use crate::services::puzzles::PuzzleState;
use crate::words::say;

impl RequestContext<'_> {
    /// Shows a page, in the message that was clicked or in a new one.
    pub async fn turn_to(&self, id: PageId) -> Result<(), Failure> {
        let (puzzles, user, opens) = (&self.bot.puzzles, self.caller.user, id.opens);
        let view = match id.page {
            Page::Step(count, game) | Page::Jump(count, game) => {
                self.in_time(opens, self.step(count, game)).await?
            }
            Page::Practice(practice) => self.in_time(opens, self.practise(practice)).await?,
            Page::Hint(position) => {
                return self.analyze(SearchKind::Hint, position, self.render).await;
            }
            Page::Puzzle(puzzle_state) => self.in_time(opens, self.solve(puzzle_state)).await?,
            Page::GiveUp(puzzle_state) => view::confirm_giving_up(&puzzle_state, self.render),
            Page::History(player, page) => self.history(player, page).await?,
            Page::Leaderboard(season, page) => self.leaderboard(Some(season), page, true).await?,
            Page::EndSeason(Some(season)) => {
                self.administer(Admin::Set(Setting::EndSeason(season))).await?
            }
            Page::EndSeason(None) => View::private(say!(self.render, "season-kept")),
            Page::Help(topic) => view::help(topic, self.render),
            Page::Standings(id, page) => self.standings(id, page).await?,
            Page::Card(id, step) => return self.press_card(id, step).await,
            Page::Erase(Erasure::Ask) => view::confirm_erasure(self.render),
            Page::Erase(Erasure::Keep) => View::private(say!(self.render, "privacy-kept")),
            Page::Erase(Erasure::Confirm) => self.erase().await?,
            Page::Deal(wanted) => self.deal(wanted).await?,
            Page::Share(day) if self.bot.is_double_click((user, day)) => {
                return Ok(self.reply.defer_update().await?);
            }
            Page::Share(day) => {
                view::shared_result(&puzzles.finished_daily(user, day).await?, self.public)
            }
        };
        if opens { self.send(view).await } else { Ok(self.reply.update(&view).await?) }
    }

    /// Shows today's puzzle, or the asker's result at it.
    pub async fn daily(&self) -> Result<(), Failure> {
        let (puzzle, daily) = self.bot.puzzles.open_daily(self.caller.user).await?;
        self.send(view::daily(puzzle, &daily, self.render)).await
    }

    /// Gives what comes of a click in a puzzle.
    async fn solve(&self, puzzle_state: PuzzleState) -> Result<View, Failure> {
        Ok(view::ruling(
            &puzzle_state,
            &self.bot.puzzles.judge(self.caller.user, &puzzle_state).await?,
            self.render,
        ))
    }

    /// Gives a new puzzle.
    async fn deal(&self, wanted: Difficulty) -> Result<View, Failure> {
        Ok(view::dealt(self.bot.puzzles.deal(self.caller, wanted).await?, wanted, self.render))
    }

    /// Gives a review after this many moves. Only now are that position's other columns scored.
    async fn step(&self, count: u8, game: Position) -> Result<View, Failure> {
        let user = self.caller.user;
        let position = game.rewound((game.played() - count).into());
        let review = self.bot.reviews.review(user, game).await?;
        let forecast = self.bot.reviews.forecast_step(user, position.clone()).await?;
        Ok(view::step(&review, &position, &forecast, self.render))
    }

    /// Gives a practice game, after the computer's move if it is to move.
    async fn practise(&self, mut practice: Practice) -> Result<View, Failure> {
        self.bot.reviews.reply_in(&mut practice, self.caller.user).await?;
        Ok(view::practice(&practice, self.render))
    }

    /// Gives the result of `work`, and acknowledges the click meanwhile if that is slow.
    pub async fn in_time<T>(
        &self,
        opens: bool,
        work: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let mut work = pin!(work);
        if let Ok(done) = tokio::time::timeout_at(self.reply.patience(), &mut work).await {
            return done;
        }
        let acknowledge = async {
            Ok(if opens { self.reply.defer(true).await } else { self.reply.defer_update().await }?)
        };
        let (acknowledged, done): (Result<(), Failure>, _) = tokio::join!(acknowledge, work);
        acknowledged.and(done)
    }
}
