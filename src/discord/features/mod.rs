//! What players can do. Each folder holds its commands, button ids, handlers and views.

mod game_list;
mod help;
mod jobs;
mod league;
mod learn;
mod play;
mod privacy;
mod puzzles;
mod settings;
mod shared;
mod tournament;

pub use jobs::Jobs;
pub use play::{BOARD_VIEWS, Pinger};
pub use shared::Shared;
pub use tournament::Cards;

use std::sync::Arc;

use crate::discord::interaction::Feature;

/// Every feature, in the order in which they are offered a command or a click.
pub fn all(shared: &Shared, cards: Arc<Cards>, pinger: Arc<Pinger>) -> Vec<Arc<dyn Feature>> {
    let learn = Arc::new(learn::LearnFeature::new(shared));
    vec![
        Arc::new(play::PlayFeature::new(shared, learn.clone(), pinger)),
        Arc::new(puzzles::PuzzleFeature::new(shared, learn.clone())),
        learn,
        Arc::new(game_list::GameListFeature::new(shared)),
        Arc::new(league::LeagueFeature::new(shared)),
        Arc::new(tournament::TournamentFeature::new(shared, cards)),
        Arc::new(settings::SettingsFeature::new(shared)),
        Arc::new(privacy::PrivacyFeature::new(shared)),
        Arc::new(help::HelpFeature),
    ]
}
