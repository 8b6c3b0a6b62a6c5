//! Tournaments at every stage.

use super::driver::{Driver, RED_WINS, YELLOW_WINS};
use crate::support::*;
use crate::tournaments::{all_saying, soon};

/// Starts the tournament that is left running, and gives its card.
///
/// Each game ends in a different way. The last is left for Red to forfeit.
pub fn first_round(d: &mut Driver) -> Message {
    let people: [u64; 12] = d.new_channel();
    let card = start(d, "name:Winter cup rounds:3 clock:1d", &people);
    let [won, lost, drawn, stopped, left, _] = boards(d, 1);
    d.t.play(won, RED_WINS);
    d.t.play(lost, YELLOW_WINS);
    let [red, yellow] = players(&drawn);
    d.t.press(yellow, &d.t.press(red, &d.t.play(drawn, "4455"), "Offer draw"), "Accept draw");
    d.t.say_in(MODERATOR, stopped.channel, &format!("/c4 stop <@{}>", players(&stopped)[0]));
    crate::tournaments::withdraw(&d.t, players(&left)[0]);
    card
}

/// Leaves the round one move from its end. One player has a bye, and one deletes their data.
pub fn second_round(d: &mut Driver, card: &Message) {
    d.t.channel = card.channel;
    let [last, deserted, others @ ..] = boards::<5>(d, 2);
    for board in others {
        d.t.play(board, RED_WINS);
    }
    // The host's leaving would take the tournament's name away.
    let is_host =
        |user: &u64| card.content.contains(&format!("Hosted by {}", d.t.world().users[user].name));
    d.delete_data(players(&deserted).into_iter().find(|user| !is_host(user)).unwrap());

    let [red, _] = players(&last);
    d.keep("win, end of a round", red, &d.t.play(last, "121212"), "1");
    let card = d.t.once_it_says(card, "Round 2");
    d.keep("open standings", red, &card, "Standings");
    d.keep("standings page", red, &d.t.press(red, &card, "Standings"), "Next");
}

pub fn finished(d: &mut Driver) {
    let people: [u64; 4] = d.new_channel();
    let card = start(d, "rounds:1 clock:3+2", &people);
    let [winner, _] = boards(d, 1).map(|board| players(&d.t.play(board, RED_WINS))[0]);
    d.keep("open final standings", winner, &d.t.once_it_says(&card, "has finished"), "Standings");
}

/// Cancels a tournament whose boards could not be posted.
pub fn called_off(d: &mut Driver) {
    let people: [u64; 3] = d.new_channel();
    let card = create(d, "clock:30s", &people);
    d.t.expected.push(50013);
    d.t.world().channels.get_mut(&card.channel).unwrap().muted = true;
    d.t.press(people[0], &card, "Start");
    d.t.bot.wait_for_log("was refused");
    d.t.say(people[0], "/c4 tournament cancel");
}

pub fn open(d: &mut Driver) {
    let [newcomer, people @ ..] = d.new_channel::<4>();
    d.keep("join a tournament", newcomer, &create(d, "name:Café ☕ 'open'", &people), "Join");
    let people: [u64; 3] = d.new_channel();
    d.keep("leave a tournament", people[1], &create(d, "", &people), "Leave");
    let people: [u64; 3] = d.new_channel();
    d.keep("manage a tournament", people[0], &create(d, "", &people), "Manage");
    let people: [u64; 3] = d.new_channel();
    d.keep("start a tournament", people[0], &create(d, "clock:1d", &people), "Start");

    let [host] = d.new_channel();
    d.t.world().guilds.locale = "fr";
    d.t.say(host, "/c4 tournament create");
    d.t.world().guilds.locale = "en-US";
}

pub fn league(d: &mut Driver) {
    let people: [u64; 3] = d.new_channel();
    let card = start(d, "format:round-robin clock:1d weeks:52", &people);
    let [red, _] = players(&all_saying(&d.t, "🏆 League\n", 3)[0]);
    d.keep("my games", red, &d.t.press(red, &card, "Standings"), "My games");
}

/// Has the first of these people open a tournament that all of them join, and gives its card.
pub fn create(d: &Driver, options: &str, people: &[u64]) -> Message {
    let card = d.t.say(people[0], &format!("/c4 tournament create {options}"));
    people.iter().fold(card, |card, &player| d.t.press(player, &card, "Join"))
}

pub fn start(d: &Driver, options: &str, people: &[u64]) -> Message {
    d.t.press(people[0], &create(d, options, people), "Start")
}

/// Gives a round's boards in this channel or its thread, once they are all there.
fn boards<const N: usize>(d: &Driver, round: usize) -> [Message; N] {
    let title = format!("Tournament, round {round}\n");
    let is_here = |id| id == d.t.channel || d.t.world().channels[&id].parent == Some(d.t.channel);
    soon(&d.t, &format!("{N} boards of round {round}"), |posted| {
        let found = posted.iter().filter(|it| it.content.contains(&title) && is_here(it.channel));
        found.cloned().collect::<Vec<_>>().try_into().ok()
    })
}
