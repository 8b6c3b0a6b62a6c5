//! What players can do. Each folder holds its commands, button ids, handlers and views.

mod admin;
mod game_list;
mod help;
mod jobs;
mod league;
mod learn;
mod lessons;
mod play;
mod prefs;
mod privacy;
mod puzzles;
mod shared;
mod tournament;
mod visibility;
pub mod welcome;

pub use jobs::Jobs;
pub use play::{BOARD_VIEWS, Pinger};
pub use shared::Shared;
pub use tournament::Cards;

use std::sync::Arc;

use crate::discord::interaction::Feature;

/// Every feature, in the order in which they are offered a command or a click.
pub fn all(shared: &Shared, cards: Arc<Cards>, pinger: Arc<Pinger>) -> Vec<Box<dyn Feature>> {
    vec![
        Box::new(play::PlayFeature::new(shared, pinger)),
        Box::new(puzzles::PuzzleFeature::default()),
        Box::new(learn::LearnFeature),
        Box::new(lessons::LessonFeature::default()),
        Box::new(game_list::GameListFeature { rest: shared.rest.clone() }),
        Box::new(league::LeagueFeature),
        Box::new(tournament::TournamentFeature { shared: shared.clone(), cards }),
        Box::new(admin::AdminFeature { shared: shared.clone() }),
        Box::new(prefs::PrefsFeature),
        Box::new(privacy::PrivacyFeature { shared: shared.clone() }),
        Box::new(help::HelpFeature { links: shared.links.clone() }),
    ]
}
