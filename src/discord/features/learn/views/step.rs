//! One position of a review: what was played there, and how each column turns out.

use std::collections::BTreeSet;

use serenity::all::{ButtonStyle, CreateButton};

use super::analysis::analyze_button;
use super::{forecast, practice};
use crate::commentary::Coach;
use crate::discord::features::learn::button::{LearnButton, ReviewStep};
use crate::discord::http::View;
use crate::discord::render::{Grid, RenderContext, button};
use crate::engine::{Forecast, MoveClass, Remark, Review, ReviewedMove, Summary};
use crate::rules::Side;
use crate::words::say;

/// From the move that set the trap on, each step marks it and says what it is.
pub fn step(coach: Coach<'_>, forecast: &Forecast, render: RenderContext) -> View {
    let (review, position, at) = (coach.review, &forecast.position, forecast.position.played());
    let (remark, summary, count) =
        (Remark::at(review, at), Summary::of(review), review.position.played());
    let title = match remark {
        Some(_) => say!(render, "step-title", number = at + 1, count),
        None => say!(render, "step-end", count),
    };
    let reason = remark.as_ref().and_then(|remark| remark.reason.as_ref());
    let trap = summary.trap.as_ref().filter(|trap| trap.set < at && reason.is_none());
    let trap = trap.filter(|_| position.outcome().is_none());
    let marks = reason.map(|reason| &reason.marks).or(trap.map(|trap| &trap.marks));
    let mut below = Vec::from_iter(trap.map(|trap| coach.trap(trap)));
    below.extend(remark.as_ref().map(|remark| verdict(coach, remark)));
    below.extend(escape(coach, &summary, remark.as_ref()));
    below.extend(forecast::or_result(forecast, render));
    View::private(Grid::new(position, render).showing(marks).between(&[title], &below))
        .with_row(navigation(coach, next_mistake(review, &summary, at), at))
        .with_row([analyze_button(position, render)].into_iter().chain(play_on(coach, at)))
}

fn verdict(coach: Coach<'_>, remark: &Remark) -> String {
    let key = match remark.exact.map(ReviewedMove::class) {
        _ if remark.is_mistake() => "step-mistake",
        _ if coach.review.is_lost_at(remark.index) => "step-lost",
        Some(MoveClass::Best) => "step-best",
        Some(_) => "step-keeps",
        None => "step-unknown",
    };
    say!(coach.words, key, judgement = coach.story(remark))
}

/// A mistake's own sentence names the better column already.
fn escape(coach: Coach<'_>, summary: &Summary, remark: Option<&Remark>) -> Option<String> {
    let (trap, remark) = (summary.trap.as_ref()?, remark.filter(|it| !it.is_mistake())?);
    coach.escape(trap).filter(|_| trap.escape.is_some_and(|it| it.index == remark.index))
}

/// Back, Next and Next mistake. One that leads nowhere is disabled, so the others stay in place.
fn navigation(coach: Coach<'_>, next_mistake: Option<u8>, count: u8) -> [CreateButton; 3] {
    let go = |id: fn(ReviewStep) -> LearnButton, to: Option<u8>, key: &str| {
        let id = id(ReviewStep::of(coach, to.unwrap_or(count)));
        button(id, say!(coach.words, key)).disabled(to.is_none())
    };
    let back = count.checked_sub(1).filter(|&to| to >= coach.review.dealt);
    let next = (count < coach.review.position.played()).then_some(count + 1);
    [
        go(LearnButton::Step, back, "button-back"),
        go(LearnButton::Step, next, "button-next").style(ButtonStyle::Primary),
        go(LearnButton::Jump, next_mistake, "button-next-mistake"),
    ]
}

/// After the last it goes round to the first, so that all are reached from anywhere.
fn next_mistake(review: &Review, summary: &Summary, count: u8) -> Option<u8> {
    let mistakes = Remark::all(review).into_iter().map(|remark| remark.index);
    let stops: BTreeSet<u8> = mistakes.chain(summary.moves()).collect();
    stops.range(count + 1..).chain(stops.range(..count)).next().copied()
}

/// It starts from this step, unless the game is over or lost here. Then it starts where the game
/// could last be saved, if it ever could.
fn play_on(coach: Coach<'_>, count: u8) -> Option<CreateButton> {
    let (review, here) = (coach.review, coach.review.position.up_to(count));
    let loser = review.winner().filter(|_| here.outcome().is_some()).map(Side::other);
    let side = coach.reader.or(loser).unwrap_or(here.turn());
    let is_hopeless = here.outcome().is_some() || review.leader_at(count) == Some(side.other());
    let start = review.last_mistake(side, count).filter(|_| is_hopeless).unwrap_or(count);
    practice::start_button(review.position.up_to(start), side, coach.words)
}
