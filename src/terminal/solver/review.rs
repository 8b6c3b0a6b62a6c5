//! `c4 review`: the exact judgement of every move in a game.

use serde_json::{Value, json};

use super::{Failure, SearchFlags, print, progress};
use crate::commentary::{self, Coach};
use crate::engine::{Reason, Remark, Review, ReviewedMove, Summary};
use crate::rules::{Cell, Move, Position, Side, Variant};
use crate::words::Words;

#[derive(Debug, clap::Args)]
pub struct ReviewGame {
    /// The game's moves, such as 4453367, 6x5:334, "d1 d2 e1" or a solver's link. It need not be finished
    moves: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: SearchFlags,
}

impl ReviewGame {
    pub(super) fn run(self) -> Result<(), Failure> {
        let position = Position::from_pasted(&self.moves)?;
        if position.moves().is_empty() {
            return Err(Failure::NoMoves);
        }
        let bar = progress("{spinner} reviewing ({elapsed})");
        let solver = self.flags.solver()?;
        let review = Review::of(&position, &solver)?;
        let best = self.json.then(|| review.best_columns(&solver));
        drop(bar);
        print(best.map_or_else(|| text(&review), |best| json(&review, &best).to_string()))
    }
}

fn text(review: &Review) -> String {
    let words = Words::english();
    let mut lines = vec![format!("move  side    column  {:<12} {:<12} class", "played", "best")];
    lines.extend(review.moves.iter().copied().map(|played| row(played, words)));
    lines.push(format!("\nGame {}", review.position.to_shared()));
    let coach = Coach { review, reader: None, words };
    lines.extend(coach.summary(&Summary::of(review)).into_iter().chain(coach.reach()));
    lines.extend(Side::BOTH.into_iter().filter_map(|side| coach.accuracy(side)));
    lines.join("\n")
}

fn row(played: ReviewedMove, words: &Words) -> String {
    let number = played.index + 1;
    let column = played.choice.number();
    let side = commentary::side_name(Variant::Classic, played.side(), words);
    let [verdict, best] = [played.score, played.best].map(|score| score.verdict().to_string());
    let class = <&str>::from(played.class()).replace('-', " ");
    format!("{number:>4}  {side:<6}  {column:>6}  {verdict:<12} {best:<12} {class}")
}

fn json(review: &Review, best_columns: &[Option<Vec<Move>>]) -> Value {
    let points = review.turning_points().into_iter().map(|played| played.index + 1);
    let reason = |played: &ReviewedMove| Remark::at(review, played.index)?.reason;
    let moves = review.moves.iter().zip(best_columns);
    let moves =
        moves.map(|(played, best)| move_json(*played, reason(played).as_ref(), best.as_deref()));
    let coach = Coach { review, reader: None, words: Words::english() };
    json!({
        "game": review.position.to_shared(),
        "exact_from": review.moves.first().map(|played| played.index + 1),
        "moves": moves.collect::<Value>(),
        "accuracy": { "red": review.accuracy(Side::Red), "yellow": review.accuracy(Side::Yellow) },
        "turning_points": points.collect::<Value>(),
        "summary": coach.summary(&Summary::of(review)),
    })
}

fn move_json(
    played: ReviewedMove,
    reason: Option<&Reason>,
    best_columns: Option<&[Move]>,
) -> Value {
    let unseen = if played.is_in_sight() { "hard-to-see" } else { "engine-only" };
    let square =
        |cell: &Cell| format!("{}{}", char::from(b'a' + cell.column.index()), cell.row + 1);
    json!({
        "number": played.index + 1,
        "side": played.side(),
        "column": played.choice.number(),
        "score": played.score.value(),
        "best_score": played.best.value(),
        "best_columns": best_columns.map(|all| all.iter().map(|it| it.number()).collect::<Value>()),
        "class": <&str>::from(played.class()),
        "reason": reason.map(|why| why.kind.into()).or(played.is_mistake().then_some(unseen)),
        "cells": reason.iter().flat_map(|why| &why.marks.cells).map(square).collect::<Value>(),
    })
}
