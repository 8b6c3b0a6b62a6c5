//! What is stored about a person, and the question before it is deleted.

use serenity::all::ButtonStyle as Style;

use super::pages::button;
use super::{Attachment, File, RenderContext, Unattached, View};
use crate::discord::page_id::{Erasure, Page};
use crate::store::UserData;
use crate::words::say;

/// How much of each kind is stored about a person.
#[derive(Clone, Copy)]
pub struct RecordCounts {
    games: usize,
    ratings: usize,
    tournaments: usize,
    puzzles: usize,
}

impl RecordCounts {
    /// Counts what is in a dossier.
    pub fn of(user_data: &UserData) -> Self {
        let UserData { games, ratings, tournaments, attempts, .. } = user_data;
        Self {
            games: games.len(),
            ratings: ratings.len(),
            tournaments: tournaments.len(),
            puzzles: attempts.len(),
        }
    }
}

/// Gives what is stored, with the person's own data or how to get it, and the offer to delete it.
pub fn privacy(held: RecordCounts, data: Attachment, render: RenderContext) -> View {
    let RecordCounts { games, ratings, tournaments, puzzles } = held;
    let about_file = match data {
        Ok(_) => "privacy-attached",
        Err(Unattached::NoPermission) => "privacy-no-permission",
        Err(Unattached::Failed) => "privacy-not-attached",
    };
    let text = say!(
        render,
        "privacy",
        games = games,
        ratings = ratings,
        tournaments = tournaments,
        puzzles = puzzles,
        file = say!(render, about_file)
    );
    let delete = button(&Page::Erase(Erasure::Ask).opened(), say!(render, "button-delete"))
        .style(Style::Danger);
    let file = data.ok().map(|json| File::new("c4-data.json", &say!(render, "alt-data"), json));
    View::private(text).with_row(vec![delete]).attaching(file)
}

/// Gives the question before a person's data is deleted. The safe answer stands where Delete did.
pub fn confirm_erasure(render: RenderContext) -> View {
    let keep = button(&Page::Erase(Erasure::Keep).here(), say!(render, "button-keep-data"));
    let delete = button(&Page::Erase(Erasure::Confirm).here(), say!(render, "button-delete-now"))
        .style(Style::Danger);
    View::private(say!(render, "privacy-ask")).with_row(vec![keep, delete])
}
