//! Lessons: a few moves each, played on the board with a sentence for every step.

mod button;
mod view;

pub use button::LessonButton;

use serenity::async_trait;
use strum::VariantArray;

use crate::discord::http::View;
use crate::discord::interaction::{Click, Feature, Handled, RecentTaps, RequestContext};
use crate::engine::Lesson;
use crate::model::Refusal;
use crate::rules::Move;
use crate::services::lessons;
use view::{LastTry, LessonPage};

#[derive(Default)]
pub struct LessonFeature {
    /// Those that ended a lesson, which changes all the buttons under the finger.
    last_taps: RecentTaps,
}

#[async_trait]
impl Feature for LessonFeature {
    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let view = match click.button(LessonButton::parse)? {
            _ if self.last_taps.has(ctx, click.message) => {
                return Ok(ctx.reply.defer_update().await?);
            }
            LessonButton::Any => open(ctx, click.picked()?.pop()).await?,
            LessonButton::Step(lesson, _, None) => open(ctx, Some(lesson)).await?,
            LessonButton::Step(lesson, index, Some(choice)) => {
                self.answer(ctx, click, page(ctx, Some(lesson)).await?, index, choice).await?
            }
        };
        ctx.show(click, view).await
    }
}

impl LessonFeature {
    async fn answer(
        &self,
        ctx: &RequestContext,
        click: &Click<'_>,
        page: LessonPage,
        index: usize,
        choice: Move,
    ) -> Handled<View> {
        let step = page.lesson.step(index).ok_or(Refusal::UnknownButton)?;
        let Some(end) = step.position.after(choice).filter(|_| step.answers.contains(&choice))
        else {
            return Ok(page.step(index, &step, Some(LastTry::Wrong)));
        };
        if let Some(next) = page.lesson.step(index + 1) {
            return Ok(page.step(index + 1, &next, Some(LastTry::Right)));
        }
        let finished = lessons::finish(ctx.runtime(), ctx.caller.user, page.lesson).await?;
        self.last_taps.add(ctx, click.message);
        Ok(LessonPage { finished, ..page }.end(&end))
    }
}

/// The first step of a lesson. With none given, it is the first that the caller has not finished.
pub async fn open(ctx: &RequestContext, lesson: Option<Lesson>) -> Handled<View> {
    let page = page(ctx, lesson).await?;
    Ok(page.step(0, &page.lesson.step(0).ok_or(Refusal::UnknownButton)?, None))
}

async fn page(ctx: &RequestContext, lesson: Option<Lesson>) -> Handled<LessonPage> {
    let finished = lessons::finished(ctx.runtime(), ctx.caller.user).await?;
    let first_left = Lesson::VARIANTS.iter().copied().find(|it| !finished.contains(it));
    let lesson = lesson.or(first_left).unwrap_or(Lesson::Block);
    Ok(LessonPage { lesson, finished, render: ctx.own_render().await })
}
