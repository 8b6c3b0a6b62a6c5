//! What a request would change, by the rules that hold between a channel's games.

use super::pings::Ping;
use super::room::ChannelGames;
use crate::engine::Level;
use crate::model::{
    Action, Ending, Game, GameKey, MAX_CHANNEL_GAMES, Phase, Refusal, Rematch, Timestamp, UserId,
};

/// Changes that have yet to be committed.
#[derive(Default)]
pub(super) struct Plan {
    /// The new state of each game. The first is the one to show in answer.
    pub games: Vec<Game>,
    /// Whether a challenge or a game begins.
    pub seats: bool,
    /// Whether its players are paired for the first time, so that their colours are still open.
    pub chooses_colours: bool,
    /// Whether it has a strong level of the computer play for the asker to see.
    pub consults_engine: bool,
    pub ping: Option<Ping>,
}

/// What a request changed.
#[derive(Debug)]
pub struct Committed {
    /// The game to show in answer.
    pub game: GameKey,
    /// Games that changed with it: replaced challenges, or the game before a rematch.
    pub others: Vec<GameKey>,
    pub ping: Option<Ping>,
}

impl Plan {
    /// Gives the plan to change one game, and nobody's seat.
    pub fn of(game: Game) -> Self {
        Self { games: vec![game], ..Self::default() }
    }

    /// Tells whether this depends on the asker's games in other channels.
    pub fn needs_vetting(&self) -> bool {
        self.seats || self.consults_engine
    }

    /// Gives what will have changed, once this is committed.
    pub fn change(&self) -> Option<Committed> {
        let mut keys = self.games.iter().map(Game::key);
        Some(Committed { game: keys.next()?, others: keys.collect(), ping: self.ping })
    }
}

impl ChannelGames {
    /// Plans a new game or challenge, if its players are free and the channel has room.
    pub fn open(
        &self,
        game: Game,
        by: UserId,
        max_games: u8,
        now: Timestamp,
    ) -> Result<Plan, Refusal> {
        let (ping, chooses_colours) = (self.pings.for_challenge(&game, now), game.is_challenge());
        let consults_engine = has_strong_computer(&game);
        let games = self.seat(game, by, now)?;
        let replaced = games.len() - 1;
        if self.live.iter().filter(|game| game.terms.tournament.is_none()).count() - replaced
            >= max_games.into()
        {
            return Err(if max_games < MAX_CHANNEL_GAMES {
                Refusal::ChannelLimit
            } else {
                Refusal::ChannelFull
            });
        }
        Ok(Plan { games, seats: true, chooses_colours, consults_engine, ping })
    }

    /// Plans a person's action in one game.
    pub fn act(
        &self,
        before: &Game,
        by: UserId,
        action: Action,
        max_games: u8,
        now: Timestamp,
    ) -> Result<Plan, Refusal> {
        let next = before.after(by, action, now)?;
        let ping = Ping::for_step(before, &next, by, now);
        match (before.phase, next.phase) {
            (_, Phase::Over { rematch: Rematch::Agreed, .. }) => {
                let mut plan = self.open(next.rematch(super::new_id(), now), by, max_games, now)?;
                plan.games.push(next);
                Ok(plan)
            }
            (Phase::Challenge { .. }, Phase::Playing(_)) => {
                let (games, chooses_colours) = (self.seat(next, by, now)?, action == Action::Join);
                Ok(Plan { games, seats: true, chooses_colours, consults_engine: false, ping })
            }
            _ => {
                let consults_engine =
                    has_strong_computer(&next) && next.computer_to_move().is_some();
                Ok(Plan { consults_engine, ping, ..Plan::of(next) })
            }
        }
    }

    /// Gives `game` and the challenges that end so that it seats its players, or who is not free.
    fn seat(&self, game: Game, by: UserId, now: Timestamp) -> Result<Vec<Game>, Refusal> {
        let rival = |user: UserId| match self.seat_of(user).filter(|other| other.id != game.id)? {
            other if other.is_challenge() => Some(Ok(other.ended(Ending::Replaced, now))),
            other if user == by => Some(Err(Refusal::AlreadyPlaying(other.id))),
            _ => Some(Err(Refusal::OpponentBusy)),
        };
        let replaced: Vec<Game> = game.seated().filter_map(rival).collect::<Result<_, _>>()?;
        Ok(std::iter::once(game).chain(replaced).collect())
    }
}

/// Tells whether a game is against a level whose moves would help someone in another game.
fn has_strong_computer(game: &Game) -> bool {
    game.computer().is_some_and(Level::is_strong)
}
