//! A review's summary, and its steps.

use serenity::all::{ButtonStyle, CreateButton};

use super::analysis;
use crate::commentary;
use crate::discord::features::learn::button::LearnButton;
use crate::discord::http::{File, View};
use crate::discord::render::{
    Attachment, RenderContext, button, facts, grid, in_new_message, small,
};
use crate::engine::{Forecast, Level, MoveClass, Review, ReviewedMove};
use crate::model::Game;
use crate::rules::{Position, Side, Variant};
use crate::services::reviews::Practice;
use crate::words::say;

/// For the rows of emoji that stand in for a chart.
const MOVES_PER_LINE: usize = 10;

/// Where a game turned, each side's accuracy, and the chart.
pub fn summary(
    review: &Review,
    game: Option<&Game>,
    chart: Attachment,
    render: RenderContext,
) -> View {
    let accuracy = |side: Side| {
        let piece = render.piece(Variant::Classic, side);
        Some(format!("{piece} {}", commentary::accuracy(review, side, &render)?))
    };
    let result = facts::result(&review.position, game, render);
    let mut lines = vec![say!(render, "review-title", result)];
    lines.extend(game.map(|game| facts::heading(game, render)));
    lines.extend(commentary::summary(review, &render).iter().map(|line| format!("- {line}")));
    lines.extend(Side::BOTH.into_iter().filter_map(accuracy));
    lines.push(small(&say!(render, "review-note")));
    lines.extend(match &chart {
        Ok(_) => vec![small(&say!(render, "review-chart"))],
        Err(why) => [emoji_chart(review, render), vec![small(&why.reason(render))]].concat(),
    });
    let file = |png| File::new("review.png", &commentary::chart_text(review, &render), png);
    let buttons = summary_buttons(review, render);
    View::private(lines.join("\n")).with_row(buttons).attaching(chart.ok().map(file))
}

/// One position of the game, how each column turns out there, and what was played.
pub fn step(
    review: &Review,
    position: &Position,
    forecast: &Forecast,
    render: RenderContext,
) -> View {
    let played = review.moves.get(position.moves().len()).copied();
    let count = review.moves.len();
    let mut lines = vec![match played {
        Some(played) => say!(render, "step-title", number = played.index + 1, count),
        None => say!(render, "step-end", count),
    }];
    if position.outcome().is_some() {
        lines.extend(grid::lines(position, render));
        lines.push(facts::result(position, None, render));
    } else {
        lines.extend(analysis::lines(position, forecast, played.map(|it| it.choice), render));
        lines.extend(played.map(|played| verdict(played, render)));
        lines.push(small(&say!(render, "forecast-note")));
    }
    View::private(lines.join("\n"))
        .with_row(navigation(review, position.played(), render))
        .with_row(Side::BOTH.into_iter().filter_map(|side| play_on(position, side, render)))
}

fn verdict(played: ReviewedMove, render: RenderContext) -> String {
    let key = match played.class() {
        MoveClass::Best => "step-best",
        MoveClass::KeepsResult => "step-keeps",
        _ => "step-mistake",
    };
    say!(render, key, judgement = commentary::judgement(played, &render))
}

/// Who was winning after each move.
fn emoji_chart(review: &Review, render: RenderContext) -> Vec<String> {
    let leader = |played: &ReviewedMove| {
        played.leader().map_or("➖", |(side, _)| render.piece(Variant::Classic, side))
    };
    let rows = review.moves.chunks(MOVES_PER_LINE).map(|moves| moves.iter().map(leader).collect());
    [say!(render, "review-strip", most = MOVES_PER_LINE)].into_iter().chain(rows).collect()
}

/// Buttons that open the steps: at the start, and at each turning point.
fn summary_buttons(review: &Review, render: RenderContext) -> Vec<CreateButton> {
    let game = || review.position.clone();
    let start =
        button(in_new_message(LearnButton::Step(0, game())), say!(render, "button-step-through"));
    let jumps = review.turning_points().into_iter().map(|point| {
        let label = say!(render, "button-move", number = point.index + 1);
        button(in_new_message(LearnButton::Jump(point.index, game())), label)
    });
    [start.style(ButtonStyle::Primary)].into_iter().chain(jumps).collect()
}

/// Back, Next and Next mistake. One that leads nowhere is disabled, so the others stay in place.
fn navigation(review: &Review, count: u8, render: RenderContext) -> [CreateButton; 3] {
    let go = |id: fn(u8, Position) -> LearnButton, to: Option<u8>, key: &str| {
        let id = id(to.unwrap_or(count), review.position.clone());
        button(id, say!(render, key)).disabled(to.is_none())
    };
    let next = (count < review.position.played()).then_some(count + 1);
    let mistake = review.mistakes().map(|mistake| mistake.index).find(|&index| index > count);
    [
        go(LearnButton::Step, count.checked_sub(1), "button-back"),
        go(LearnButton::Step, next, "button-next").style(ButtonStyle::Primary),
        go(LearnButton::Jump, mistake, "button-next-mistake"),
    ]
}

/// A button to play on as one side, unless the game is over.
fn play_on(position: &Position, side: Side, render: RenderContext) -> Option<CreateButton> {
    let start = position.played();
    let practice = Practice { position: position.clone(), start, side, level: Level::Perfect };
    let side = commentary::side_name(Variant::Classic, side, &render);
    let label = say!(render, "button-play-on-as", side);
    position
        .outcome()
        .is_none()
        .then(|| button(in_new_message(LearnButton::Practice(practice)), label))
}
