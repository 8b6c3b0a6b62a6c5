//! A review's summary.

use serenity::all::{ButtonStyle, CreateButton};

use crate::commentary;
use crate::discord::features::learn::button::{LearnButton, ReviewStep};
use crate::discord::http::{File, View};
use crate::discord::render::{
    Attachment, Grid, MARK, RenderContext, button, dotted, facts, in_new_message, small,
};
use crate::engine::{Lesson, Review, ReviewedMove};
use crate::model::Game;
use crate::rules::{Side, Variant};
use crate::words::say;

/// For the rows of emoji that stand in for a chart.
const MOVES_PER_LINE: usize = 14;

/// The moment to learn from, on its board, and then in small print the rest and the chart.
pub fn summary(
    review: &Review,
    game: Option<&Game>,
    chart: Attachment,
    render: RenderContext,
) -> View {
    let lessons = Lesson::for_summary(review);
    let result = facts::result(&review.position, game, render);
    let mut above = vec![say!(render, "review-title", result)];
    above.extend(game.map(|game| small(&facts::heading(game, render))));
    let text = story(review, &lessons, above, notes(review, game, &chart, render), render);
    let file = |png| File::new("review.png", &commentary::chart_text(review, &render), png);
    let chart = chart.ok().filter(|_| !review.moves.is_empty());
    View::private(text).with_row(buttons(review, &lessons, render)).attaching(chart.map(file))
}

/// If the first lesson can be seen on a board, it has one, and the other lines give way to it.
fn story(
    review: &Review,
    lessons: &[Lesson],
    mut above: Vec<String>,
    notes: Vec<String>,
    render: RenderContext,
) -> String {
    let sentences = commentary::summary(review, &render);
    let Some(lead @ Lesson { reason: Some(reason), .. }) = lessons.first() else {
        return [above, sentences, notes].concat().join("\n");
    };
    above.push(commentary::numbered(review, lead, Some(MARK), &render));
    let below: Vec<_> = sentences.iter().skip(1).map(|line| small(line)).chain(notes).collect();
    Grid::new(&reason.position, render).showing(Some(reason)).between(&above, &below)
}

/// The small print, which ends with the chart's caption.
fn notes(
    review: &Review,
    game: Option<&Game>,
    chart: &Attachment,
    render: RenderContext,
) -> Vec<String> {
    let mut lines = Vec::from_iter(commentary::reach(review, &render));
    lines.push(facts::reference(&review.position, game, render));
    if !review.moves.is_empty() {
        let accuracy = || Side::BOTH.map(|side| commentary::accuracy(review, side, &render));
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
fn buttons(review: &Review, lessons: &[Lesson], render: RenderContext) -> Vec<CreateButton> {
    let start = in_new_message(LearnButton::Step(ReviewStep::of(review, review.dealt)));
    let start = button(start, say!(render, "button-step-through"));
    let jumps = lessons.iter().map(|lesson| {
        let label = say!(render, "button-move", number = lesson.index + 1);
        button(in_new_message(LearnButton::Jump(ReviewStep::of(review, lesson.index))), label)
    });
    [start.style(ButtonStyle::Primary)].into_iter().chain(jumps).collect()
}
