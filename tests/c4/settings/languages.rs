//! Who is answered in which language, and that the longest messages fit in each.

use std::collections::HashSet;

use crate::support::*;
use crate::tournaments;

/// Gives the code of each translation.
pub fn locales() -> Vec<&'static str> {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let codes = folders.map(|folder| &*folder.unwrap().file_name().into_string().unwrap().leak());
    codes.filter(|&code| code != "en-US").collect()
}

/// Gives a message of one line, with no arguments, from a language's file.
pub fn text(locale: &str, key: &str) -> String {
    let file =
        std::fs::read_to_string(format!("{}/locales/{locale}/c4.ftl", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    file.lines().find_map(|line| line.strip_prefix(&format!("{key} = "))).unwrap().to_owned()
}

fn speak(t: &Table, user: u64, locale: &'static str) {
    t.world().users.get_mut(&user).unwrap().locale = Some(locale);
}

#[test]
fn private_replies_follow_the_person_and_public_ones_the_server() {
    let mut t = Table::new();
    t.world().guilds.locale = "de";
    speak(&t, ALICE, "ja");
    speak(&t, BOB, "es-419");
    speak(&t, CAROL, "xx");
    let board = t.timed_game("30s", "44");
    assert!(buttons(&board).ends_with(&text("de", "button-resign")));
    assert_private(&t.say(ALICE, "/c4 hint"), ALICE, &text("ja", "refused-hint-against-person"));
    assert_private(&t.say(BOB, "/c4 drop 1"), BOB, &text("es-ES", "refused-not-your-turn"));
    assert_private(&t.say(CAROL, "/c4 drop 1"), CAROL, "not your game");
    assert_public(&t.say(BOB, "/c4 stats player:<@1>"), &text("de", "stats-no-win"));
    t.restart_after(5);
    t.skip(60);
    t.once(&board, |now| buttons(now).starts_with(&text("de", "button-rematch")));
    t.set("language ru");
    assert!(buttons(&t.say(ALICE, "/c4 board")).starts_with(&text("ru", "button-rematch")));
    t.set("language -");
    assert!(buttons(&t.say(ALICE, "/c4 board")).starts_with(&text("de", "button-rematch")));
    t.channel = DM;
    assert!(buttons(&t.say(ALICE, "/c4 computer")).ends_with(&text("ja", "button-resign")));
}

#[test]
fn people_who_share_a_language_play_in_it_unless_an_admin_has_chosen_one() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    let is_in = |board: &Message, locale| buttons(board).contains(&text(locale, "button-cancel"));
    let resign = |locale| text(locale, "button-resign");
    for user in [ALICE, BOB, 4] {
        speak(&t, user, "de");
    }
    let challenge = t.game("");
    assert!(is_in(&challenge, "de"));
    t.wait_for_requests();
    t.restart_after(0);
    assert!(
        buttons(&t.press(BOB, &challenge, &text("de", "button-accept"))).ends_with(&resign("de"))
    );
    t.wait_for_requests();
    t.say(ALICE, "/c4 resign");
    t.game("");
    speak(&t, BOB, "fr");
    assert!(buttons(&t.say(BOB, "/c4 drop 1")).ends_with(&resign("de")));
    assert!(buttons(&t.say(4, "/c4 computer")).ends_with(&resign("de")));
    assert_public(&t.say(4, "/c4 stats"), &text("de", "stats-no-win"));
    t.set("language ru");
    assert!(buttons(&t.say(4, "/c4 board")).ends_with(&resign("ru")));
    assert_public(&t.say(4, "/c4 stats"), &text("ru", "stats-no-win"));
}

#[test]
fn a_servers_language_is_that_of_most_of_its_recent_players() {
    let mut t = Table::new();
    let is_in = |t: &Table, locale| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        t.say(9, "/c4 stats player:<@8>").content.contains(&text(locale, "stats-no-win"))
    };
    (1..=2).for_each(|user| speak(&t, user, "de"));
    t.click_through(t.say(ALICE, "/c4 start <@2>"), "1212121");
    t.bot.wait_until("German", || is_in(&t, "de"));
    t.restart_after(5);
    assert!(buttons(&t.say(ALICE, "/c4 start <@4>")).contains(&text("de", "button-cancel")));
    assert!(buttons(&t.say(BOB, "/c4 tournament create")).contains(&text("de", "button-join")));
    for user in 5..=7 {
        speak(&t, user, "fr");
        t.say(user, "/c4 open");
    }
    t.bot.wait_until("French", || is_in(&t, "fr"));
    t.set("language ja");
    assert!(is_in(&t, "ja"));
}

#[test]
fn a_tournaments_board_is_in_the_language_that_its_two_players_share() {
    let t = Table::new();
    let card = t.say(9, "/c4 tournament create");
    for user in 1..=4 {
        speak(&t, user, "fr");
        t.press(user, &card, "Join");
    }
    t.press(9, &card, "Start");
    let board = tournaments::announcement(&t, "🔴");
    assert!(buttons(&board).contains(&text("fr", "button-resign")));
}

#[test]
fn every_description_is_translated_and_no_name_that_is_typed() {
    let t = Table::new();
    let (menu, mut left): (Vec<_>, Vec<_>) =
        t.world().application.commands[&None].iter().cloned().partition(|it| it["type"] == 2);
    assert_eq!(menu[0]["name_localizations"]["de"], text("de", "menu-challenge"));
    while let Some(it) = left.pop() {
        let codes = it["description_localizations"].as_object().unwrap().keys().map(String::as_str);
        assert_eq!(
            codes.collect::<HashSet<_>>(),
            locales().into_iter().chain(["es-419"]).collect()
        );
        assert!(it["name_localizations"].as_object().is_none_or(serde_json::Map::is_empty));
        left.extend(it["options"].as_array().cloned().unwrap_or_default());
    }
}

const LONGEST: [&str; 9] = [
    "tournament standings",
    "leaderboard",
    "stats",
    "history",
    "privacy",
    "prefs",
    "daily",
    "open",
    "review game:156773731413476534472373522264422156165561",
];

fn fill_the_lists(t: &Table, ids: &[u64]) {
    let ids: Vec<_> = ids[..20].iter().map(u64::to_string).collect();
    for list in ["channels", "roles"] {
        assert!(t.set(&format!("{list} {}", ids.join(" "))).content.contains(&ids[19]));
    }
}

/// The local Discord rejects what is too long, and the table's audit fails on that and on any fault in a text.
#[test]
fn the_longest_messages_fit_in_every_language_with_ids_of_full_length() {
    let t = Table::new();
    let people: Vec<u64> = (0..26).map(|index| (1 << 62) + index).collect();
    t.world().users.extend(people.iter().map(|&id| (id, c4::sandbox::User::default())));
    let card = t.say(ALICE, &format!("/c4 tournament create rounds:1 name:{}", "*".repeat(60)));
    let card = people.iter().fold(card, |card, &id| t.press(id, &card, "Join"));
    t.press(ALICE, &card, "Start");
    for board in tournaments::boards(&t, 1, 13) {
        t.play(board, "1212121");
    }
    tournaments::announcement(&t, "has finished");
    t.world().channels.get_mut(&MAIN).unwrap().no_files = true;
    let mut seen = HashSet::new();
    for locale in locales() {
        for user in [ADMIN, people[0]] {
            speak(&t, user, locale);
        }
        t.set(&format!("language {locale}"));
        t.skip(60);
        fill_the_lists(&t, &people);
        t.set("threads true");

        t.answer(t.tap(people[0], &card, "Join"));
        for command in LONGEST {
            let answer = t.say(people[0], &format!("/c4 {command}"));
            assert!(!answer.content.contains(&text(locale, "fault-database")), "{command}");
            assert!(seen.insert(answer.content), "{locale}: {command}");
        }
        t.set("channels");
        t.set("roles");
        t.set("threads false");
        let board = t.say(people[0], &format!("/c4 start <@{}> board:9x7", people[1]));
        assert!(buttons(&board).ends_with(&text(locale, "button-cancel")));
        assert_eq!(pieces(&t.press(people[0], &board, "9")), 1);
    }
}
