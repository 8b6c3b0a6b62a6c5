//! One position of a review: what was played there, and how each column turns out.

use std::collections::BTreeSet;

use serenity::all::{ButtonStyle, CreateButton};

use super::analysis::analyze_button;
use super::forecast;
use crate::commentary;
use crate::discord::features::learn::button::{LearnButton, ReviewStep};
use crate::discord::http::View;
use crate::discord::render::{Grid, MARK, RenderContext, button, in_new_message};
use crate::engine::{Forecast, Lesson, MoveClass, Review, ReviewedMove};
use crate::rules::{Position, Side, Variant};
use crate::services::reviews::Practice;
use crate::words::say;

pub fn step(
    review: &Review,
    position: &Position,
    forecast: &Forecast,
    render: RenderContext,
) -> View {
    let lesson = Lesson::at(review, position.played());
    let count = review.position.played();
    let title = match lesson {
        Some(_) => say!(render, "step-title", number = position.played() + 1, count),
        None => say!(render, "step-end", count),
    };
    let grid =
        Grid::new(position, render).showing(lesson.as_ref().and_then(|it| it.reason.as_ref()));
    let mut below = Vec::from_iter(lesson.as_ref().map(|lesson| verdict(review, lesson, render)));
    below.extend(forecast::or_result(position, forecast, render));
    let play_on = Side::BOTH.into_iter().filter_map(|side| play_on(position, side, render));
    View::private(grid.between(&[title], &below))
        .with_row(navigation(review, position.played(), render))
        .with_row([analyze_button(position, render)].into_iter().chain(play_on))
}

fn verdict(review: &Review, lesson: &Lesson, render: RenderContext) -> String {
    let key = match lesson.exact.map(ReviewedMove::class) {
        _ if lesson.is_mistake() => "step-mistake",
        Some(MoveClass::Best) => "step-best",
        Some(_) => "step-keeps",
        None => "step-unknown",
    };
    say!(render, key, judgement = commentary::story(review, lesson, Some(MARK), &render))
}

/// Back, Next and Next mistake. One that leads nowhere is disabled, so the others stay in place.
fn navigation(review: &Review, count: u8, render: RenderContext) -> [CreateButton; 3] {
    let go = |id: fn(ReviewStep) -> LearnButton, to: Option<u8>, key: &str| {
        let id = id(ReviewStep::of(review, to.unwrap_or(count)));
        button(id, say!(render, key)).disabled(to.is_none())
    };
    let next = (count < review.position.played()).then_some(count + 1);
    [
        go(LearnButton::Step, count.checked_sub(1).filter(|&to| to >= review.dealt), "button-back"),
        go(LearnButton::Step, next, "button-next").style(ButtonStyle::Primary),
        go(LearnButton::Jump, next_mistake(review, count), "button-next-mistake"),
    ]
}

/// After the last it goes round to the first, so that all are reached from anywhere.
fn next_mistake(review: &Review, count: u8) -> Option<u8> {
    let lessons = Lesson::all(review).into_iter().chain(Lesson::for_summary(review));
    let stops: BTreeSet<u8> = lessons.map(|lesson| lesson.index).collect();
    stops.range(count + 1..).chain(stops.range(..count)).next().copied()
}

/// A button to play on as one side, unless the game is over.
fn play_on(position: &Position, side: Side, render: RenderContext) -> Option<CreateButton> {
    let practice = Practice { side, ..Practice::from_here(position.clone())? };
    let side = commentary::side_name(Variant::Classic, side, &render);
    let label = say!(render, "button-play-on-as", side);
    Some(button(in_new_message(LearnButton::Practice(practice)), label))
}
