//! Crowds on a Discord with its real delay. The tests count what happens, and a benchmark times it.

use std::thread::sleep;
use std::time::{Duration, Instant};

use c4::sandbox::{Channel, User};

use super::relay::{Network, Relay};
use super::{ALICE, Database, Message, Server, Table, wait};

/// The crowd's ids begin here.
pub const FIRST: u64 = 1000;

/// Gives a bot with 300 more people. A PostgreSQL is 5 ms away.
pub fn table(db: &Database) -> Table {
    let server = Server::new();
    let person = |id| (id, User { name: format!("Guest {id}"), ..User::default() });
    server.discord.world().users.extend((FIRST..FIRST + 300).map(person));
    let relay = db.is_postgres().then(|| Relay::new(&server, &db.url));
    let mut t = Table::with(server.bot(relay.as_ref().map_or(&db.url, |it| &it.url)), server);
    relay.inspect(|relay| relay.set(Network::Distant));
    // On a busy machine, a response may be slow enough to be sent again.
    t.expected.push(40060);
    t.bot.timeout = wait::TIMER_TIMEOUT;
    t.world().network.use_real_latency();
    t
}

/// Has 128 people press Join, evenly over this time, and gives the card without waiting for answers.
pub fn join(t: &Table, time: Duration) -> Message {
    let card = t.say(ALICE, "/c4 tournament create");
    let began = Instant::now();
    for index in 0..128 {
        sleep((time * index / 128).saturating_sub(began.elapsed()));
        t.tap(FIRST + u64::from(index), &card, "Join");
    }
    card
}

/// Presses Start, and gives the time until the first board.
pub fn start_tournament(t: &Table, card: &Message) -> Duration {
    let began = Instant::now();
    t.tap(ALICE, card, "Start");
    t.until(|world| world.messages.values().find(|it| it.content.contains("round 1\n")).map(drop));
    began.elapsed()
}

pub fn card_edits(t: &Table) -> usize {
    let world = t.world();
    let texts = world.exchanges.iter().map(|sent| sent.body.to_string());
    texts.filter(|text| text.contains("**Players (")).count()
}

/// Has 300 people challenge Alice at once, each in a channel of their own, and gives the answers.
pub fn start_games(t: &Table) -> Vec<Message> {
    let start = |id| {
        let mut world = t.world();
        world.channels.insert(id, Channel::default());
        world.type_command(id, id, "/c4 start <@1>").unwrap()
    };
    let sent: Vec<u64> = (FIRST..FIRST + 300).map(start).collect();
    sent.into_iter().map(|id| t.answer(id)).collect()
}

/// Lets 25 challenges in one channel expire after a restart, and waits until all are drawn.
pub fn time_outs_in_one_channel(t: &mut Table, db: &Database) {
    let sent: Vec<u64> = (FIRST..FIRST + 25).map(|user| t.send(user, "/c4 start <@1>")).collect();
    let boards: Vec<Message> = sent.into_iter().map(|id| t.answer(id)).collect();
    t.bot.wait_until("every message's id to be stored", || {
        db.number("SELECT count(message) FROM games") == 25
    });
    // A board that was still stored as owed would stop its clock after the restart.
    t.wait_for_boards();
    t.bot.wait_until("no board to be owed", || super::jobs::count(db, "draw-board") == 0);
    t.skip_stored(20, db);
    t.restart_after(5);
    t.skip(400);
    for board in &boards {
        t.once_it_says(board, "expired");
    }
}

/// Gives how many requests have been answered with 429.
pub fn rate_limited(t: &Table) -> usize {
    let world = t.world();
    world
        .exchanges
        .iter()
        .filter(|it| it.rejected.as_ref().is_some_and(|it| it.status == 429))
        .count()
}
