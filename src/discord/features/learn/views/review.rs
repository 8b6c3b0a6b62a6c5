//! A review's summary.

use serenity::all::{ButtonStyle, CreateButton};

use super::practice;
use crate::commentary::{self, Coach};
use crate::discord::features::learn::button::{LearnButton, ReviewStep};
use crate::discord::features::lessons::LessonButton;
use crate::discord::http::{File, View};
use crate::discord::render::{
    Attachment, Grid, RenderContext, button, dotted, facts, in_new_message, small,
};
use crate::engine::{Review, ReviewedMove, Summary};
use crate::model::Game;
use crate::rules::{Side, Variant};
use crate::words::say;

/// For the rows of emoji that stand in for a chart.
const MOVES_PER_LINE: usize = 14;

/// The moment to learn from, on its board, and then in small print the rest and the chart.
pub fn summary(
    coach: Coach<'_>,
    game: Option<&Game>,
    chart: Attachment,
    render: RenderContext,
) -> View {
    let (review, summary) = (coach.review, Summary::of(coach.review));
    let result = facts::result(&review.position, game, render);
    let mut above = vec![say!(render, "review-title", result)];
    above.extend(game.map(|game| small(&facts::heading(game, render))));
    let text = story(coach, &summary, above, &notes(coach, game, &chart, render), render);
    let file = |png| File::new("review.png", &commentary::chart_text(review, &render), png);
    let chart = chart.ok().filter(|_| !review.moves.is_empty());
    View::private(text)
        .with_row(steps(coach, &summary))
        .with_row(ways_on(coach, &summary))
        .attaching(chart.map(file))
}

/// The first sentence stands over the board that shows it, and the way out of a trap under that.
fn story(
    coach: Coach<'_>,
    summary: &Summary,
    mut above: Vec<String>,
    notes: &[String],
    render: RenderContext,
) -> String {
    let mut sentences = coach.summary(summary).into_iter();
    let Some((count, marks)) = summary.board() else {
        return [&above, sentences.as_slice(), notes].concat().join("\n");
    };
    above.extend(sentences.next());
    let escape = summary.trap.as_ref().and_then(|trap| trap.escape).and_then(|_| sentences.next());
    let below: Vec<_> = escape.into_iter().chain(sentences.map(|line| small(&line))).collect();
    let board = coach.review.position.up_to(count);
    Grid::new(&board, render).showing(Some(marks)).between(&above, &[&below, notes].concat())
}

/// The small print, which ends with the chart's caption.
fn notes(
    coach: Coach<'_>,
    game: Option<&Game>,
    chart: &Attachment,
    render: RenderContext,
) -> Vec<String> {
    let (review, mut lines) = (coach.review, Vec::from_iter(coach.reach()));
    lines.push(facts::reference(&review.position, game, render));
    if !review.moves.is_empty() {
        let accuracy = || Side::BOTH.map(|side| coach.accuracy(side));
        lines.extend(review.is_whole().then(|| dotted(accuracy())));
        lines.extend(match chart {
            Ok(_) => vec![say!(render, "review-chart")],
            Err(why) => [emoji_chart(review, render), vec![why.reason(render)]].concat(),
        });
    }
    lines.iter().map(|line| small(line)).collect()
}

/// Who was winning after each move. A move that was dealt or could not be solved shows as ❔.
fn emoji_chart(review: &Review, render: RenderContext) -> Vec<String> {
    let leader = |played: &ReviewedMove| {
        played.leader().map_or("➖", |(side, _)| render.piece(Variant::Classic, side))
    };
    let unknown = (0..review.exact_from()).map(|_| "❔");
    let marks: Vec<_> = unknown.chain(review.moves.iter().map(leader)).collect();
    let rows = marks.chunks(MOVES_PER_LINE).map(<[&str]>::concat);
    let caption = say!(render, "review-strip", most = MOVES_PER_LINE);
    [caption].into_iter().chain(rows).collect()
}

/// Buttons that open the steps: at the start, and at each move that the summary names.
fn steps(coach: Coach<'_>, summary: &Summary) -> Vec<CreateButton> {
    let start = in_new_message(LearnButton::Step(ReviewStep::of(coach, coach.review.dealt)));
    let jumps = summary.moves().into_iter().map(|index| {
        let label = say!(coach.words, "button-move", number = index + 1);
        button(in_new_message(LearnButton::Jump(ReviewStep::of(coach, index))), label)
    });
    [button(start, say!(coach.words, "button-step-through"))].into_iter().chain(jumps).collect()
}

/// Play on, from where the game could last be saved or else the trap be stopped, and a lesson.
fn ways_on(coach: Coach<'_>, summary: &Summary) -> impl Iterator<Item = CreateButton> {
    let Coach { review, reader, words } = coach;
    let play_on = reader.or(review.winner().map(Side::other)).and_then(|side| {
        let trap = summary.trap.as_ref().filter(|trap| trap.winner != side);
        let start = review.last_mistake(side, u8::MAX).or_else(|| Some(trap?.escape?.index))?;
        practice::start_button(review.position.up_to(start), side, words)
    });
    let lesson = summary.lesson().map(|lesson| {
        let label = say!(words, "button-lesson", name = say!(words, &format!("lesson-{lesson}")));
        button(in_new_message(LessonButton::start(lesson)), label)
    });
    play_on.map(|it| it.style(ButtonStyle::Primary)).into_iter().chain(lesson)
}
