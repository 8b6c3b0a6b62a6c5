//! What a request would change, by the rules that hold between a channel's games.

use super::channel::ChannelGames;
use super::committed::{Committed, Effect};
use super::pings::Ping;
use crate::engine::Level;
use crate::model::{
    Action, DueJob, Ending, Game, GameId, MAX_CHANNEL_GAMES, MatchState, Phase, Refusal, Rematch,
    Timestamp, UserId, challenges, rematches,
};
use crate::runtime::new_id;
use crate::store::ChannelVersion;

/// One person's games and challenges in one channel, so that nobody fills it alone.
pub const MAX_GAMES_HERE: usize = 10;

/// Changes that have yet to be committed.
#[derive(Default)]
pub(super) struct Plan {
    /// The new state of each game. The first is the one to show in answer, and the rest may be in
    /// other channels.
    pub games: Vec<Game>,
    /// Whether a challenge or a game begins.
    pub takes_seat: bool,
    /// Whether the free seat of an open challenge is filled.
    pub fills_open_seat: bool,
    /// Whether the caller will see a strong computer's move, which fair play may forbid.
    pub consults_engine: bool,
    pub ping: Option<Ping>,
    /// The version of the stranger's channel, if they take a seat there.
    pub linked_channel: Option<ChannelVersion>,
    /// Any besides those that its games call for.
    pub jobs: Vec<DueJob>,
}

impl Plan {
    /// A change to one game, and to nobody's seat.
    pub fn single(game: Game) -> Self {
        Self { games: vec![game], ..Self::default() }
    }

    /// Plans a new game or challenge, if its players are free and the channel has room.
    pub fn start(
        channel: &ChannelGames,
        mut game: Game,
        by: UserId,
        max_games: u8,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        if let Some(other) = channel.live.iter().find(|other| other.has_team() && game.has_team()) {
            return Err(Refusal::AlreadyTogether(other.id));
        }
        game.touch(by, now);
        let needs_room = !game.terms.continues_match();
        let plan = Self {
            takes_seat: true,
            consults_engine: has_strong_computer(&game) && !game.has_team(),
            ping: game.invitee().map(Ping::Challenged),
            games: seat(channel, game, by, now)?,
            ..Self::default()
        };
        if needs_room && plan.other_games_in(channel, by) >= max_games.into() {
            let is_server_limit = max_games < MAX_CHANNEL_GAMES;
            return Err(if is_server_limit { Refusal::ChannelLimit } else { Refusal::ChannelFull });
        }
        Ok(plan)
    }

    /// Plans for `by` to join the oldest open challenge that matches the one they were about to make.
    pub fn join_matching(
        channel: &ChannelGames,
        own: &Game,
        by: UserId,
        now: Timestamp,
    ) -> Option<Self> {
        channel.live.iter().filter(|open| challenges::can_pair(own, open)).find_map(|open| {
            let plan = Self::act(channel, open, by, Action::Join, MAX_CHANNEL_GAMES, now).ok()?;
            let ping = open.person(open.terms.starter()).map(Ping::Paired);
            Some(Self { ping, ..plan })
        })
    }

    /// Plans a person's action in one game.
    pub fn act(
        channel: &ChannelGames,
        before: &Game,
        by: UserId,
        action: Action,
        max_games: u8,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let next = before.after(by, action, now)?;
        let ping = Ping::after_action(before, &next, by, now);
        match (before.phase, next.phase) {
            (_, Phase::Over { rematch: Rematch::Agreed, .. }) => {
                Self::play_again(channel, next, by, max_games, now)
            }
            (Phase::Challenge { .. }, Phase::Playing(_)) => {
                let games = seat(channel, next, by, now)?;
                let fills_open_seat = before.is_open();
                Ok(Self { games, takes_seat: true, fills_open_seat, ping, ..Self::default() })
            }
            _ if action == Action::Search => Ok(Self { takes_seat: true, ..Self::single(next) }),
            _ => {
                let consults_engine =
                    has_strong_computer(&next) && next.computer_to_move().is_some();
                Ok(Self { consults_engine, ping, ..Self::single(next) })
            }
        }
    }

    /// Plans the rematch of a game that has ended, or makes an expired challenge again.
    fn play_again(
        channel: &ChannelGames,
        ended: Game,
        by: UserId,
        max_games: u8,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let game = rematches::next_game(&ended, by, GameId(new_id()), GameId(new_id()), now);
        let mut plan = match Self::join_matching(channel, &game, by, now) {
            Some(joined) => joined,
            None => Self::start(channel, game, by, max_games, now)?,
        };
        if ended.match_state().is_some_and(MatchState::goes_on) {
            plan.ping = ended.side_of(by).and_then(|it| ended.person(it.other())).map(Ping::Paired);
        }
        plan.games.push(ended);
        Ok(plan)
    }

    /// How many games count against the channel's limit. A game against the computer shares the
    /// place of its player's open challenge.
    fn other_games_in(&self, channel: &ChannelGames, by: UserId) -> usize {
        let is_against_computer =
            self.games.iter().any(|game| game.seats.computer().is_some() && !game.has_team());
        let is_shared = |game: &Game| {
            is_against_computer && game.is_open() && game.participant(by).is_challenger()
        };
        let is_replaced = |game: &Game| self.games.iter().any(|new| new.id == game.id);
        let counted = channel.live.iter().filter(|game| game.terms.tournament.is_none());
        counted.filter(|game| !is_shared(game) && !is_replaced(game)).count()
    }

    /// Whether this depends on the caller's games in other channels.
    pub fn needs_checks(&self) -> bool {
        self.takes_seat || self.consults_engine
    }

    pub fn as_committed(&self) -> Option<Committed> {
        let (game, others) = self.games.split_first()?;
        let beside = others.iter().filter(|other| other.place == game.place);
        let mut effects = Vec::from_iter(game.terms.tournament.map(|_| Effect::KeepClick));
        effects.extend(beside.map(|other| Effect::Redraw(other.key())));
        effects.extend(self.takes_seat.then_some(Effect::NoteName));
        effects.extend(self.ping.map(Effect::Ping));
        Some(Committed {
            game: game.key(),
            revision: game.revision,
            has_joined: self.fills_open_seat,
            effects,
        })
    }
}

/// Returns `game`, followed by the challenges of its players that it replaces, now withdrawn.
fn seat(
    channel: &ChannelGames,
    game: Game,
    by: UserId,
    now: Timestamp,
) -> Result<Vec<Game>, Refusal> {
    let mut games = Vec::new();
    for user in game.seated() {
        let others = channel.seats_of(user).filter(|other| other.id != game.id);
        let (replaced, kept): (Vec<&Game>, Vec<&Game>) =
            others.partition(|other| challenges::replaces(&game, other, user));
        check_free(&game, &kept)
            .map_err(|why| if user == by { why } else { Refusal::OpponentBusy })?;
        games.extend(replaced.into_iter().map(|old| old.ended(Ending::Replaced, now)));
    }
    games.insert(0, game);
    Ok(games)
}

/// Refuses a seat to someone who keeps these other seats in the channel. A match keeps its seats, or
/// whoever trails could end it by being busy.
fn check_free(game: &Game, others: &[&Game]) -> Result<(), Refusal> {
    if game.terms.continues_match() {
        return Ok(());
    }
    if let Some(other) = others.iter().find(|other| other.clock.is_quick() && game.clock.is_quick())
    {
        return Err(Refusal::AlreadyPlaying(other.id));
    }
    if others.len() >= MAX_GAMES_HERE {
        return Err(Refusal::TooManyGamesHere);
    }
    Ok(())
}

fn has_strong_computer(game: &Game) -> bool {
    game.seats.computer().is_some_and(Level::is_strong)
}
