//! **Test this channel**: doing once, for real, each thing that the bot does in a channel.

use std::time::Duration;

use serenity::all::Permissions;

use super::survey::Survey;
use super::warnings::grant;
use crate::discord::http::{File, Rest, RestError, RestResult, TO_POST, UNKNOWN_MESSAGE, View};
use crate::discord::interaction::{FOR_THREADS, Handled, RequestContext};
use crate::discord::render::{Grid, channel_link, escape, small};
use crate::model::{ChannelId, MessageId};
use crate::picture::position_png;
use crate::rules::{Position, Variant};
use crate::runtime::RequestError;
use crate::words::say;

const MAX_WAIT: Duration = Duration::from_secs(10);

struct ChannelTest<'a> {
    ctx: &'a RequestContext,
    rest: &'a Rest,
    survey: Option<Survey>,
    channel: ChannelId,
    report: Vec<String>,
    posted: Vec<MessageId>,
    thread: Option<ChannelId>,
}

pub async fn run(ctx: &RequestContext, rest: &Rest, survey: Option<Survey>) -> Handled {
    let (workers, channel) = (&ctx.runtime().workers, ctx.caller.place.channel);
    let draw = || position_png(&sample("4453")).ok();
    let picture = workers.make_file(workers.reserve_file(ctx.caller.user)?, draw).await.flatten();
    let report = vec![say!(ctx.private, "test-title", channel = channel_link(channel))];
    let mut test =
        ChannelTest { ctx, rest, survey, channel, report, posted: Vec::new(), thread: None };
    test.post_and_edit().await;
    test.attach(picture.ok_or(RequestError::EngineFailed)?).await;
    if ctx.access.may_make_threads.is_some() {
        let made = test.make_thread().await;
        test.note("thread", FOR_THREADS, made);
    }
    test.clean_up().await;
    ctx.send(View::private(test.report.join("\n"))).await
}

/// A busy channel's rate limit is no fault, so this waits for it once.
async fn patiently<T, F: Future<Output = RestResult<T>>>(request: impl Fn() -> F) -> RestResult<T> {
    match request().await {
        Err(RestError::HeldBack(wait)) if wait < MAX_WAIT => tokio::time::sleep(wait).await,
        answer => return answer,
    }
    request().await
}

fn sample(moves: &str) -> Position {
    Position::from_shared(moves, '.').unwrap_or_else(|| Position::new(Variant::Classic))
}

impl ChannelTest<'_> {
    async fn post_and_edit(&mut self) {
        let posted = self.post(&self.board("445")).await;
        let Some(message) = self.note("post", TO_POST, posted) else { return };
        let board = self.board("4453");
        let edited = patiently(|| self.rest.edit_message(self.channel, message, &board)).await;
        self.note("edit", Permissions::VIEW_CHANNEL, edited);
    }

    async fn attach(&mut self, picture: Vec<u8>) {
        let text = say!(self.ctx.public, "test-message");
        let file = File::new("test.png", &text, picture);
        let posted = self.post(&View::public(text).attaching(Some(file))).await;
        self.note("picture", TO_POST | Permissions::ATTACH_FILES, posted);
    }

    async fn make_thread(&mut self) -> RestResult {
        let name = say!(self.ctx.public, "test-thread-name");
        let thread = *self.thread.insert(self.rest.create_thread(self.channel, &name).await?);
        // Discord announces a thread with a message that has the thread's id.
        self.posted.push(MessageId(thread.0));
        let view = View::public(say!(self.ctx.public, "test-message"));
        self.post_in(thread, &view).await.map(drop)
    }

    async fn clean_up(&mut self) {
        if self.posted.is_empty() {
            return;
        }
        let may_delete = self.ctx.access.may_manage_threads;
        let thread = match self.thread {
            Some(thread) if may_delete => self.rest.delete_thread(thread).await,
            Some(thread) => self.rest.set_archived(thread, true).await,
            None => Ok(()),
        };
        let messages = self.delete_messages().await;
        let is_clean =
            self.note("clean", Permissions::VIEW_CHANNEL, thread.and(messages)).is_some();
        let is_kept = is_clean && self.thread.is_some() && !may_delete;
        self.report.extend(is_kept.then(|| small(&say!(self.ctx.private, "test-thread-closed"))));
    }

    async fn delete_messages(&self) -> RestResult {
        let mut all = Ok(());
        for &message in &self.posted {
            let deleted = self.rest.delete_message(self.channel, message).await;
            all = all.and(
                deleted
                    .or_else(|it| if it.has_code(&[UNKNOWN_MESSAGE]) { Ok(()) } else { Err(it) }),
            );
        }
        all
    }

    fn board(&self, moves: &str) -> View {
        let render = self.ctx.public;
        View::public(
            Grid::new(&sample(moves), render).between(&[say!(render, "test-message")], &[]),
        )
    }

    async fn post(&mut self, view: &View) -> RestResult<MessageId> {
        let id = self.post_in(self.channel, view).await?;
        self.posted.push(id);
        Ok(id)
    }

    /// Each step has its own nonce, since it adds to the report.
    async fn post_in(&self, channel: ChannelId, view: &View) -> RestResult<MessageId> {
        let nonce = format!("t{}-{:x}", self.report.len(), self.ctx.caller.interaction.0);
        Ok(patiently(|| self.rest.post(channel, view, &nonce)).await?.id)
    }

    /// Reports a step, which is named by the message `test-STEP`.
    fn note<T>(&mut self, step: &str, needs: Permissions, result: RestResult<T>) -> Option<T> {
        let render = self.ctx.private;
        let mark = if result.is_ok() { "✅" } else { "❌" };
        self.report.push(format!("{mark} {}", say!(render, &format!("test-{step}"))));
        if let Err(error) = &result {
            tracing::warn!(step, "a channel's test failed: {error}");
            let lacking = self.survey.as_ref().and_then(|it| it.lacking(self.channel, needs));
            let advice = lacking.and_then(|lacking| grant(lacking, self.channel, render));
            let answer = || say!(render, "test-answer", answer = escape(&error.answer()));
            self.report.push(advice.unwrap_or_else(answer));
        }
        result.ok()
    }
}
