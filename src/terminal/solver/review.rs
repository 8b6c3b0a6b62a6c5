//! `c4 review`: the exact judgement of every move in a game.

use serde_json::{Value, json};

use super::{Failure, SearchFlags, print, progress};
use crate::commentary;
use crate::engine::{Cancel, Judged, Review};
use crate::rules::{Move, Position, Side, Variant};
use crate::words::Words;

#[derive(Debug, clap::Args)]
pub struct ReviewGame {
    /// The game's move string, such as 4453367. It need not be finished
    moves: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: SearchFlags,
}

impl ReviewGame {
    pub(super) fn run(self) -> Result<(), Failure> {
        let position = Position::from_shared(&self.moves)?;
        if position.moves().is_empty() {
            return Err(Failure::NoMoves);
        }
        let bar = progress("{spinner} reviewing ({elapsed})");
        let solver = self.flags.solver()?;
        let review = Review::of(&position, &solver, &Cancel::new())?;
        let best = self.json.then(|| review.best_columns(&solver)).transpose()?;
        drop(bar);
        print(best.map_or_else(|| text(&review), |best| json(&review, &best).to_string()))
    }
}

fn text(review: &Review) -> String {
    let words = Words::english();
    let mut lines = vec![format!("move  side    column  {:<12} {:<12} class", "played", "best")];
    lines.extend(review.moves.iter().copied().map(|judged| row(judged, words)));
    lines.push(String::new());
    lines.extend(commentary::summary(review, words));
    lines.extend(
        Side::BOTH.into_iter().filter_map(|side| commentary::accuracy(review, side, words)),
    );
    lines.join("\n")
}

fn row(judged: Judged, words: &Words) -> String {
    let number = judged.index + 1;
    let column = judged.choice.number();
    let side = commentary::side_name(Variant::Classic, judged.side(), words);
    let [played, best] = [judged.score, judged.best].map(|score| score.verdict().to_string());
    let class = <&str>::from(judged.class()).replace('-', " ");
    format!("{number:>4}  {side:<6}  {column:>6}  {played:<12} {best:<12} {class}")
}

fn json(review: &Review, best_columns: &[Vec<Move>]) -> Value {
    let points = review.turning_points().into_iter().map(|judged| judged.index + 1);
    json!({
        "game": review.position.to_moves(),
        "moves": review.moves.iter().copied().zip(best_columns).map(move_json).collect::<Value>(),
        "accuracy": { "red": review.accuracy(Side::Red), "yellow": review.accuracy(Side::Yellow) },
        "turning_points": points.collect::<Value>(),
        "summary": commentary::summary(review, Words::english()),
    })
}

fn move_json((judged, best_columns): (Judged, &Vec<Move>)) -> Value {
    json!({
        "number": judged.index + 1,
        "side": judged.side(),
        "column": judged.choice.number(),
        "score": judged.score.value(),
        "best_score": judged.best.value(),
        "best_columns": best_columns.iter().map(|choice| choice.number()).collect::<Value>(),
        "class": <&str>::from(judged.class()),
    })
}
