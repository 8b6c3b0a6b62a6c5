//! A review's summary, and its steps.

use serenity::all::{ButtonStyle as Style, CreateActionRow, CreateButton};

use super::pages::button;
use super::{Attachment, File, RenderContext, View, analysis, board, facts, grid, small};
use crate::commentary;
use crate::discord::page_id::{Page, Practice};
use crate::engine::{Class, Forecast, Judged, Level, Review};
use crate::model::Game;
use crate::rules::{Position, Side, Variant};
use crate::words::say;

/// How many moves stand in one line of the text that takes the place of a chart.
const MOVES_IN_A_LINE: usize = 10;

/// Gives where a game turned, each side's accuracy, and the chart.
pub fn review(
    review: &Review,
    game: Option<&Game>,
    chart: Attachment,
    render: RenderContext,
) -> View {
    let accuracy = |side: Side| {
        Some(format!(
            "{} {}",
            render.piece(Variant::Classic, side),
            commentary::accuracy(review, side, &render)?
        ))
    };
    let mut lines =
        vec![say!(render, "review-title", result = facts::result(&review.position, game, render))];
    lines.extend(game.map(|game| board::heading(game, render)));
    lines.extend(commentary::summary(review, &render).iter().map(|line| format!("- {line}")));
    lines.extend(Side::BOTH.into_iter().filter_map(accuracy));
    lines.push(small(&say!(render, "review-note")));
    lines.extend(match &chart {
        Ok(_) => vec![small(&say!(render, "review-chart"))],
        Err(why) => [strip(review, render), vec![small(&why.reason(render))]].concat(),
    });
    let file = chart
        .ok()
        .map(|png| File::new("review.png", &commentary::chart_text(review, &render), png));
    View::private(lines.join("\n")).with(vec![ways_in(review, render)]).attaching(file)
}

/// Gives a position of a reviewed game, how each column turns out there, and what was played.
pub fn step(
    review: &Review,
    position: &Position,
    forecast: &Forecast,
    render: RenderContext,
) -> View {
    let judged = review.moves.get(position.moves().len()).copied();
    let mut lines = vec![match judged {
        Some(judged) => {
            say!(render, "step-title", number = judged.index + 1, count = review.moves.len())
        }
        None => say!(render, "step-end", count = review.moves.len()),
    }];
    match position.outcome() {
        Some(_) => lines.extend(
            grid::lines(position, render)
                .into_iter()
                .chain([facts::result(position, None, render)]),
        ),
        None => {
            lines.extend(analysis::lines(position, forecast, judged.map(|it| it.choice), render));
        }
    }
    lines.extend(judged.map(|judged| verdict(judged, render)));
    lines.extend(position.outcome().is_none().then(|| small(&say!(render, "forecast-note"))));
    let rows = [navigation(review, position.played(), render)]
        .into_iter()
        .chain(play_on(position, render));
    View::private(lines.join("\n")).with(rows.collect())
}

/// Gives a move's class, and what it did.
fn verdict(judged: Judged, render: RenderContext) -> String {
    let key = match judged.class() {
        Class::Best => "step-best",
        Class::KeepsResult => "step-keeps",
        _ => "step-mistake",
    };
    say!(render, key, judgement = commentary::judgement(judged, &render))
}

/// Gives who was winning after each move, in emoji.
fn strip(review: &Review, render: RenderContext) -> Vec<String> {
    let leader = |judged: Judged| {
        judged.leader().map_or("➖", |(side, _)| render.piece(Variant::Classic, side))
    };
    let rows = review
        .moves
        .chunks(MOVES_IN_A_LINE)
        .map(|moves| moves.iter().copied().map(leader).collect());
    [say!(render, "review-strip", most = MOVES_IN_A_LINE)].into_iter().chain(rows).collect()
}

/// Gives the buttons that open the steps: at the start, and at each turning point.
fn ways_in(review: &Review, render: RenderContext) -> CreateActionRow {
    let game = || review.position.clone();
    let start = button(&Page::Step(0, game()).opened(), say!(render, "button-step-through"));
    let jump = |point: Judged| {
        button(
            &Page::Jump(point.index, game()).opened(),
            say!(render, "button-move", number = point.index + 1),
        )
    };
    let jumps = review.turning_points().into_iter().map(jump);
    CreateActionRow::Buttons([start.style(Style::Primary)].into_iter().chain(jumps).collect())
}

/// Gives Back, Next and Next mistake. One that leads nowhere is disabled, so the others stay in place.
fn navigation(review: &Review, count: u8, render: RenderContext) -> CreateActionRow {
    let way = |page: fn(u8, Position) -> Page, to: Option<u8>, key: &str| -> CreateButton {
        let id = page(to.unwrap_or(count), review.position.clone()).here();
        button(&id, say!(render, key)).disabled(to.is_none())
    };
    let next = (count < review.position.played()).then_some(count + 1);
    let mistake = review.mistakes().map(|judged| judged.index).find(|&index| index > count);
    CreateActionRow::Buttons(vec![
        way(Page::Step, count.checked_sub(1), "button-back"),
        way(Page::Step, next, "button-next").style(Style::Primary),
        way(Page::Jump, mistake, "button-next-mistake"),
    ])
}

/// Gives a button to play on as each side, unless the game is over.
fn play_on(position: &Position, render: RenderContext) -> Option<CreateActionRow> {
    let playing = |chosen: Side| {
        let (position, start) = (position.clone(), position.played());
        let label = say!(
            render,
            "button-play-on-as",
            side = commentary::side_name(Variant::Classic, chosen, &render)
        );
        button(
            &Page::Practice(Practice { position, start, side: chosen, level: Level::Perfect })
                .opened(),
            label,
        )
    };
    position.outcome().is_none().then(|| CreateActionRow::Buttons(Side::BOTH.map(playing).into()))
}
