//! What is remembered of finished tournaments: titles, a series' table, and who has the champion's
//! role. The serde names are stored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::standings::Standing;
use super::{Stage, Tournament};
use crate::model::{GuildId, RoleId, Timestamp, TournamentId, UserId, is_default};

/// A finished tournament in short, so that many can be read at once.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Results {
    pub id: TournamentId,
    pub series: Option<TournamentId>,
    pub name: Option<String>,
    pub date: Timestamp,
    /// Those who have a gold medal.
    pub winners: Vec<UserId>,
    /// The half points of everyone who turned up.
    scores: Vec<(UserId, u32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unofficial: bool,
}

/// Someone whom the bot has given the champion's role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Champion {
    pub guild: GuildId,
    pub player: UserId,
    pub role: RoleId,
}

/// One line of a series' table.
#[derive(Clone, Copy)]
pub struct SeriesLine {
    /// Counted from 1. Tied players share a place.
    pub place: usize,
    pub player: UserId,
    /// In half points.
    pub score: u32,
    pub titles: u32,
}

impl Results {
    /// `None` unless the tournament has finished.
    pub fn of(tournament: &Tournament) -> Option<Self> {
        if tournament.stage != Stage::Finished {
            return None;
        }
        let standings = tournament.standings();
        let winner = |it: &Standing| it.entrant.player.filter(|_| it.has_medal && it.place == 1);
        let score = |it: &Standing| it.entrant.has_moved.then_some((it.entrant.player?, it.score));
        Some(Self {
            id: tournament.id,
            series: tournament.series().map(|series| series.id),
            name: tournament.format.name.clone(),
            date: tournament.date(),
            winners: standings.iter().filter_map(winner).collect(),
            scores: standings.iter().filter_map(score).collect(),
            is_unofficial: tournament.is_unofficial,
        })
    }
}

/// Adds up some tournaments, best first: by points, and then by titles.
pub fn series_table(all: &[Results]) -> Vec<SeriesLine> {
    let mut totals = BTreeMap::<UserId, (u32, u32)>::new();
    for results in all {
        for &(player, score) in &results.scores {
            let total = totals.entry(player).or_default();
            *total = (
                total.0.saturating_add(score),
                total.1 + u32::from(results.winners.contains(&player)),
            );
        }
    }
    let mut ranked = Vec::from_iter(totals);
    ranked.sort_by_key(|&(_, total)| Reverse(total));
    let line = |&(player, (score, titles)): &(UserId, (u32, u32))| {
        let ahead = ranked.partition_point(|&(_, other)| other > (score, titles));
        SeriesLine { place: ahead + 1, player, score, titles }
    };
    ranked.iter().map(line).collect()
}
