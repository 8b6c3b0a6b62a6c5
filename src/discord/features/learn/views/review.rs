//! A review's summary.

use serenity::all::{ButtonStyle, CreateButton};

use crate::commentary;
use crate::discord::features::learn::button::{LearnButton, ReviewStep};
use crate::discord::http::{File, View};
use crate::discord::render::{
    Attachment, RenderContext, button, dotted, facts, grid, in_new_message, small,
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
    let subject = game.map_or_else(
        || facts::reference(&review.position, None, render),
        |game| facts::heading(game, render),
    );
    let mut lines = vec![say!(render, "review-title", result), small(&subject)];
    lines.extend(story(review, &lessons, render));
    lines.extend(commentary::reach(review, &render).map(|line| small(&line)));
    let buttons = buttons(review, &lessons, render);
    if review.moves.is_empty() {
        return View::private(lines.join("\n")).with_row(buttons);
    }
    let accuracy = Side::BOTH.map(|side| commentary::accuracy(review, side, &render));
    lines.extend(review.is_whole().then(|| small(&dotted(accuracy))));
    lines.extend(match &chart {
        Ok(_) => vec![small(&say!(render, "review-chart"))],
        Err(why) => [emoji_chart(review, render), vec![small(&why.reason(render))]].concat(),
    });
    let file = |png| File::new("review.png", &commentary::chart_text(review, &render), png);
    View::private(lines.join("\n")).with_row(buttons).attaching(chart.ok().map(file))
}

/// If the first lesson can be seen on a board, it has one, and the other lines give way to it.
fn story(review: &Review, lessons: &[Lesson], render: RenderContext) -> Vec<String> {
    let sentences = commentary::summary(review, &render);
    let Some(lead @ Lesson { reason: Some(reason), .. }) = lessons.first() else {
        return sentences;
    };
    let mut lines = vec![commentary::numbered(review, lead, Some(grid::MARK), &render)];
    lines.extend(grid::marked(&reason.position, Some(reason), render));
    lines.extend(sentences.iter().skip(1).map(|line| small(line)));
    lines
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
    [caption].into_iter().chain(rows).map(|line| small(&line)).collect()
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
