//! Play goes on from the buttons that a release posted.

use c4::sandbox::User;
use serde_json::json;

use super::answers::{ANSWERS, Check, if_retired};
use super::recording::{Button, CHAMPION_ROLE, Recording, add_roles, another, import, releases};
use crate::opponents::STRANGER;
use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::{announcement, boards};

on_both_engines!(play_goes_on_in_the_database, play_goes_on_after_an_import);

fn play_goes_on_in_the_database(engine: &Database) {
    for recording in Recording::all(engine) {
        play_on(&recording, &recording.database_as_of(recording.now()));
    }
}

fn play_goes_on_after_an_import(engine: &Database) {
    for release in releases() {
        let (recording, db) = (Recording::of(&release, &Database::sqlite()), another(engine));
        let (succeeded, log) = import(&db, &recording.export_as_of(recording.now()));
        assert!(succeeded, "{log}");
        play_on(&recording, &db);
    }
}

fn play_on(recording: &Recording, db: &Database) {
    let mut buttons = recording.buttons();
    let place_in_answers = |button: &Button| {
        let place = ANSWERS.iter().position(|(name, _)| *name == button.name);
        place.unwrap_or_else(|| panic!("answers.rs does not say what {:?} does", button.name))
    };
    buttons.sort_by_key(place_in_answers);
    let mut t = recording.start_bot(db);
    for button in &buttons {
        // Names the button if a wait for its answer fails.
        println!("Pressing {} ({})", button.name, button.id);
        t.channel = button.channel;
        let click = press(&t, button);
        let (usual, instead) = (ANSWERS[place_in_answers(button)].1, if_retired(&button.id));
        // What is stored must be there, whatever the button does now.
        let kept =
            usual.iter().filter(|check| instead.is_none() || matches!(check, Check::Panel(_)));
        for check in kept.chain(instead.unwrap_or_default()) {
            verify(&t, button, click, check);
        }
    }
    assert_last_round_is_played(&t);
    let presser = |name: &str| buttons.iter().find(|it| it.name == name).map(|it| it.user);
    // The first release had no series and no arenas.
    if let Some((champion, leader)) = presser("series table").zip(presser("win, arena")) {
        // An edit that is on its way when hours are skipped finds its token expired.
        t.expected.push(50027);
        add_champion(&t, champion, leader);
        assert_series_goes_on(&t);
        assert_arena_crowns(&t, leader);
    }
}

fn press(t: &Table, button: &Button) -> u64 {
    let mut world = t.world();
    let message = world.messages[&button.message].clone();
    let data = json!({ "component_type": 2, "custom_id": button.id });
    world.interact(button.user, button.channel, Some(&message), data)
}

fn verify(t: &Table, button: &Button, click: u64, check: &Check) {
    let Button { name, id, user, user_name, .. } = button;
    let answer = t.answer(click);
    let text_for = |reader: Option<u64>, message: Message| {
        assert_eq!(message.only_for, reader, "{name} ({id}): {}", message.content);
        message.content
    };
    let is_here = |message: &Message| message.channel == button.channel;
    let (text, words) = match *check {
        Check::Public(words) => (text_for(None, answer), words),
        // A board whose deadline has moved is redrawn first.
        Check::Private(words) if answer.id == button.message && answer.only_for.is_none() => {
            (text_for(Some(*user), t.follow_up(click)), words)
        }
        Check::Private(words) => (text_for(Some(*user), answer), words),
        Check::File(words) => (t.file_in(&answer).0, words),
        Check::FollowUp(words) => (t.follow_up(click).content, words),
        Check::Then(command, words) => (t.say(*user, command).content, words),
        Check::Panel(lines) => {
            let pages = ["games", "daily", "night", "players", "rules"]
                .map(|it| t.panel(it).content)
                .concat();
            return lines
                .lines()
                .for_each(|line| assert!(pages.contains(line), "no {line:?} in {pages}"));
        }
        Check::Confirm(label, words) => (t.press(*user, &answer, label).content, words),
        Check::Becomes(words) => (t.once_it_says(&answer, words).content, words),
        Check::Edits(words) => (once_said(t, words, |it| is_here(it) && it.id < click), words),
        Check::Posts(words) => (once_said(t, words, |it| is_here(it) && it.id > click), words),
        Check::Stranger(words) => {
            let is_theirs = |it: &Message| !is_here(it) && it.content.contains(STRANGER);
            (once_said(t, words, is_theirs), words)
        }
    };
    let mention = format!("<@{user}>");
    let words =
        words.replace("@me", &mention).replace("@name", user_name.as_ref().unwrap_or(&mention));
    assert!(text.contains(&words), "{name} ({id}): no {words:?} in {text}");
}

/// Gives the text of a public message that passes a test and has these words, once there is one.
fn once_said(t: &Table, words: &str, test: impl Fn(&Message) -> bool) -> String {
    let is_it =
        |it: &&Message| it.only_for.is_none() && test(it) && readable(it).content.contains(words);
    t.until(|world| world.messages.values().find(is_it).map(|it| readable(it).content))
}

/// One of the buttons has ended the second round of the running tournament.
fn assert_last_round_is_played(t: &Table) {
    announcement(t, "Round 3 of 3");
    for board in boards(t, 3, 5) {
        assert_public(&t.play(board, "1212121"), "Ratings:");
    }
    assert_public(&announcement(t, "The tournament has finished."), "Winter cup");
}

/// Tells Discord of the role's holder and of the next one, since a recording has no members.
fn add_champion(t: &Table, champion: u64, leader: u64) {
    add_roles(t);
    let holder = User { roles: vec![CHAMPION_ROLE], ..User::default() };
    t.world().users.extend([(champion, holder), (leader, User::default())]);
}

/// One of the buttons has started the series' second arena, which lasts 5 minutes.
fn assert_series_goes_on(t: &Table) {
    t.skip(5 * 60);
    assert_public(&announcement(t, "Every week"), "**Players (0):**");
}

/// The running arena ends on time, and the champion's role passes to its winner alone.
fn assert_arena_crowns(t: &Table, leader: u64) {
    t.skip(180 * 60);
    assert_public(&announcement(t, "**Long night** · <t:"), "🥇");
    t.until(|world| {
        let holders = world.users.iter().filter(|(_, user)| user.roles.contains(&CHAMPION_ROLE));
        holders.map(|(&id, _)| id).eq([leader]).then_some(())
    });
}
