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
pub fn all(shared: &Shared, cards: Arc<Cards>, pinger: Arc<Pinger>) -> Vec<Box<dyn Feature>> {
    vec![
        Box::new(play::PlayFeature::new(shared, pinger)),
        Box::new(puzzles::PuzzleFeature { shared: shared.clone() }),
        Box::new(learn::LearnFeature { shared: shared.clone() }),
        Box::new(game_list::GameListFeature { shared: shared.clone() }),
        Box::new(league::LeagueFeature { shared: shared.clone() }),
        Box::new(tournament::TournamentFeature { shared: shared.clone(), cards }),
        Box::new(settings::SettingsFeature { shared: shared.clone() }),
        Box::new(privacy::PrivacyFeature { shared: shared.clone() }),
        Box::new(help::HelpFeature),
    ]
}
