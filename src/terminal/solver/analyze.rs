//! `c4 analyze`: a score for each column.

use serde_json::{Value, json};

use super::{Failure, SearchFlags, check_not_empty, print, progress, unfinished_position};
use crate::commentary::side_name;
use crate::engine::solver::{Cancel, Score, Verdict};
use crate::rules::Position;
use crate::terminal::board::framed;
use crate::words::Words;

#[derive(Debug, clap::Args)]
pub struct Analyze {
    /// Moves such as 4453, 6x5:334, "d1 d2 e1 c1" or a solver's link, or - for the empty board
    moves: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: SearchFlags,
}

impl Analyze {
    pub(super) fn run(self) -> Result<(), Failure> {
        check_not_empty(&self.moves)?;
        let position = unfinished_position(&self.moves)?;
        let bar = progress("{spinner} analyzing ({elapsed})");
        let solver = self.flags.solver()?;
        let score = |choice| solver.move_score(&position, choice, &Cancel::new());
        let columns = position.variant().moves().map(score).collect::<Result<Vec<_>, _>>()?;
        drop(bar);
        let best = columns.iter().copied().max().flatten();
        let analysis = Analysis { position, columns, best };
        if self.json { print(analysis.json()) } else { print(analysis.table()) }
    }
}

struct Analysis {
    position: Position,
    columns: Vec<Option<Score>>,
    best: Option<Score>,
}

impl Analysis {
    fn table(&self) -> String {
        let row = |(column, score): (u8, Option<Score>)| match score {
            Some(exact) => {
                let mark = if score == self.best { " (best)" } else { "" };
                format!("{column:>6}  {:>5}  {}{mark}", exact.value(), exact.verdict())
            }
            None => format!("{column:>6}      -  full"),
        };
        let rows: Vec<_> = (1..).zip(self.columns.iter().copied()).map(row).collect();
        let side = side_name(self.position.variant(), self.position.turn(), Words::english());
        let moves = self.position.to_shared();
        let board = framed(&self.position, 1);
        format!("{board}\n\ncolumn  score  for {side} after {moves}\n{}", rows.join("\n"))
    }

    fn json(&self) -> Value {
        let numbered = || (1..).zip(self.columns.iter().copied());
        let best = numbered().filter(|&(_, score)| score == self.best);
        json!({
            "moves": self.position.to_shared(),
            "to_move": self.position.turn(),
            "score": self.best.map(Score::value),
            "best_columns": best.map(|(column, _)| column).collect::<Vec<_>>(),
            "columns": numbered().map(column_json).collect::<Vec<_>>(),
        })
    }
}

fn column_json((column, score): (u8, Option<Score>)) -> Value {
    let verdict = score.map(Score::verdict);
    let (outcome, moves) = match verdict {
        Some(Verdict::Win(moves)) => ("win", Some(moves)),
        Some(Verdict::Draw) => ("draw", None),
        Some(Verdict::Loss(moves)) => ("loss", Some(moves)),
        None => ("full", None),
    };
    json!({
        "column": column,
        "score": score.map(Score::value),
        "outcome": outcome,
        "in": moves,
        "text": verdict.map_or_else(|| outcome.to_owned(), |verdict| verdict.to_string()),
    })
}
