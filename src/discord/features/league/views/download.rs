//! A person's games as a CSV file.

use crate::commentary::side_name;
use crate::discord::http::{File, View};
use crate::discord::render::{Attachment, RenderContext, facts};
use crate::model::{Game, Names, UserId};
use crate::rules::{Outcome, Variant};
use crate::services::league::MAX_DOWNLOADED;
use crate::words::{Language, say};

/// Without this mark, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn view(count: usize, file: Attachment, render: RenderContext) -> View {
    let is_cut = count == MAX_DOWNLOADED as usize;
    let text = say!(render, if is_cut { "download-latest" } else { "download" }, count);
    match file {
        Ok(csv) => {
            let file = File::new("c4-games.csv", &text, csv);
            View::private(text).attaching(Some(file))
        }
        Err(why) => View::private(why.reason(render)),
    }
}

/// It is in English for everyone, so that a program can read it.
pub fn csv(games: &[Game], player: UserId, names: &Names) -> Option<Vec<u8>> {
    let mut file = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(["date", "opponent", "colour", "result", "moves"]).ok()?;
    for row in games.iter().filter_map(|game| row(game, player, names)) {
        file.write_record(row).ok()?;
    }
    file.into_inner().ok()
}

fn row(game: &Game, player: UserId, names: &Names) -> Option<[String; 5]> {
    let (side, english) = (game.side_of(player)?, RenderContext::new(Language::default()));
    let date = jiff::Timestamp::from(game.phase.ended_at()?).strftime("%Y-%m-%d %H:%M").to_string();
    let known = game.person(side.other()).and_then(|user| names.get(&user));
    let opponent = known.map_or_else(|| facts::name(game, side.other(), english), |it| as_text(it));
    let result = match game.phase.result() {
        Some(Outcome::Win(winner)) if winner == side => "win",
        Some(Outcome::Win(_)) => "loss",
        Some(Outcome::Draw) => "draw",
        None => "none",
    };
    Some([
        date,
        opponent,
        side_name(game.variant(), side, &english),
        result.to_owned(),
        moves(game),
    ])
}

/// A spreadsheet takes a cell that begins with a sign for a formula, but not after an apostrophe.
/// Some split a line at semicolons, whatever its quotes say.
fn as_text(name: &str) -> String {
    let name = name.replace(';', ",");
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}

/// With no spaces, a spreadsheet would take the moves for a number, and round it.
fn moves(game: &Game) -> String {
    let numbers: Vec<_> = game.position.moves().iter().map(|it| it.number().to_string()).collect();
    match game.variant() {
        Variant::Classic => numbers.join(" "),
        other => format!("{}:{}", other.name(), numbers.join(" ")),
    }
}
