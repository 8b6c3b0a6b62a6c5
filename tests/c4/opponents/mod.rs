//! Finding someone to play: in one server, and between servers.

mod in_one_server;
mod pairing;
mod processes;
pub mod several_games;
mod strangers;

use c4::sandbox::{Channel, User};

use crate::support::*;

/// A channel of a second server, which is on shard 1 of 2. The usual server is on shard 0.
pub const FAR: u64 = 710;
pub const FAR_GUILD: u64 = 4_194_311;

/// She plays in [`FAR`]. Her id looks like nothing else in a message or a database.
pub const EVE: u64 = 987_654_321_987_654_321;

pub const SEARCH: &str = "/c4 open where:everywhere";
pub const STRANGER: &str = "a player from another server";

pub fn add_second_server(server: &Server) {
    let mut world = server.discord.world();
    world.channels.insert(FAR, Channel { guild: FAR_GUILD, ..Channel::default() });
    world.users.insert(EVE, User { name: "Evangeline".into(), ..User::default() });
}

pub fn two_servers(db: &Database) -> Table {
    let server = Server::new();
    add_second_server(&server);
    Table::with(server.bot(&db.url), server)
}

/// Begins a search, and waits until others can be paired with it.
#[track_caller]
pub fn search(t: &Table, db: &Database, user: u64, channel: u64, options: &str) -> Message {
    let message = t.say_in(user, channel, &format!("{SEARCH} {options}"));
    let stored = format!("SELECT count(*) FROM games WHERE message = {}", message.id);
    t.bot.wait_until("the message's id to be stored", || db.number(&stored) == 1);
    message
}

/// A game between servers: Red and Yellow, and the board of each.
#[derive(Clone)]
pub struct Boards {
    pub players: [u64; 2],
    pub messages: [Message; 2],
}

impl Boards {
    /// Pairs Alice in the usual channel with Eve in the far one.
    #[track_caller]
    pub fn pair(t: &Table, db: &Database, options: &str) -> Self {
        let first = search(t, db, ALICE, MAIN, options);
        let second = search(t, db, EVE, FAR, options);
        Self::of(t, [(ALICE, first), (EVE, second)])
    }

    /// Waits until both have their boards.
    #[track_caller]
    pub fn of(t: &Table, both: [(u64, Message); 2]) -> Self {
        let mut both = both.map(|(user, board)| (user, t.once(&board, |it| grid(it).len() > 3)));
        both.sort_by_key(|(user, board)| !board.content.starts_with(&format!("🔴 <@{user}>")));
        Self { players: [both[0].0, both[1].0], messages: both.map(|(_, board)| board) }
    }

    /// Has each player click their moves, and waits each time until the other board shows it.
    #[track_caller]
    pub fn play(&mut self, t: &Table, moves: &str) -> &mut Self {
        for label in moves.chars() {
            self.press(t, pieces(&self.messages[0]) % 2, &label.to_string());
        }
        self
    }

    /// Has Red (0) or Yellow (1) press a button, and waits until the other board has changed.
    #[track_caller]
    pub fn press(&mut self, t: &Table, side: usize, label: &str) -> &mut Self {
        let other = t.now(&self.messages[1 - side]);
        self.messages[side] = t.press(self.players[side], &t.now(&self.messages[side]), label);
        assert_eq!(self.messages[side].only_for, None, "{:?}", self.messages[side]);
        self.messages[1 - side] = t.once(&other, |now| now.content != other.content);
        self
    }

    pub fn board_of(&self, user: u64) -> &Message {
        &self.messages[usize::from(self.players[1] == user)]
    }
}

/// Gives the newest public message of a channel that says this, once there is one after `after`.
#[track_caller]
pub fn posted(t: &Table, channel: u64, after: &Message, words: &str) -> Message {
    t.until(|world| {
        let mut newer = world.seen_by(MODERATOR, channel).filter(|it| it.id > after.id);
        newer.rfind(|it| it.content.contains(words)).cloned()
    })
}
