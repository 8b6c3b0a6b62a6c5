//! Which boards are in tiles, and what the tiles mark.

use c4::rules::{Position, Variant};
use c4::sandbox::{Channel, User};

use crate::settings::languages::locales;
use crate::support::*;

const BOARDS: [(Variant, &str); 6] = [
    (Variant::Tiny, "5x4"),
    (Variant::Small, "6x5"),
    (Variant::Classic, "7x6"),
    (Variant::Large, "8x7"),
    (Variant::Huge, "9x7"),
    (Variant::FiveInARow, "five"),
];

/// Gives the names of a message's tiles, row by row.
fn rows(t: &Table, message: &Message) -> Vec<String> {
    let names = |line: &str| {
        let names = line.split("<:").skip(1).map(|it| it.split_once("_:").unwrap().0);
        names.collect::<Vec<_>>().join(" ")
    };
    t.world().messages[&message.id].content.lines().map(names).filter(|it| !it.is_empty()).collect()
}

#[test]
fn tiles_mark_the_last_piece_the_winning_line_and_a_threat() {
    let t = Table::new();
    let board = t.game("44556");
    assert_eq!(rows(&t, &board)[0], "one two three four five six seven");
    assert_eq!(
        rows(&t, &board)[5..],
        ["gap gap gap yellow yellow gap gap", "gap gap gap red red last_red gap"]
    );
    let won = t.play(board, "67");
    assert_eq!(rows(&t, &won)[6], "gap gap gap red_line red_line red_line red_line");
    let review = t.press(BOB, &won, "Review");
    assert_eq!(rows(&t, &review)[6], "gap gap threat red_line red_line red_line threat");
    for line in ["/c4 analyze 44", "/c4 puzzle", "/c4 daily", "/c4 computer", "/c4 hint"] {
        assert_eq!(rows(&t, &t.say(CAROL, line)).len(), 7, "{line}");
    }
}

#[test]
fn plain_is_used_if_either_player_needs_it_and_has_the_last_move_in_words() {
    let t = Table::new();
    t.say(ALICE, "/c4 prefs theme:fruit");
    t.say(BOB, "/c4 prefs theme:plain");
    let board = t.game("12");
    assert!(rows(&t, &board).is_empty());
    assert_public(&board, "🔴🟡⚪⚪⚪⚪⚪\n➖🔼➖➖➖➖➖\n-# Last move: 🟡 Yellow in column 2\n");
}

#[test]
fn a_message_that_pings_begins_with_words_and_a_move_is_one_request() {
    let t = Table::new();
    let challenge = t.say(ALICE, "/c4 start <@2>");
    t.say(CAROL, "/c4 open");
    let joined = t.say(4, "/c4 open");
    for message in [&challenge, &joined] {
        let first = t.world().messages[&message.id].content.lines().next().unwrap().to_owned();
        assert!(
            message.pings.len() == 1 && !first.contains("<:") && first.contains("<@"),
            "{first}"
        );
    }
    t.until(|world| world.messages.values().find(|it| is_old_copy(it)).map(drop));
    let before = t.world().exchanges.len();
    t.play(challenge, "4455");
    assert_eq!(t.world().exchanges.len() - before, 4);
}

/// Gives a game that is one move from filling its board.
fn long_game(variant: Variant) -> Position {
    let cells = usize::from(variant.width() * variant.height());
    let random = |seed| {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(seed), Position::new(variant));
        while position.moves().len() < cells - 1 {
            let is_quiet = |choice: &_| {
                let mut next = position.clone();
                next.play(*choice).is_ok() && next.outcome().is_none()
            };
            let quiet: Vec<_> = position.legal_moves().filter(is_quiet).collect();
            position.play(rng.choice(quiet)?).unwrap();
        }
        Some(position)
    };
    (0..).find_map(random).unwrap()
}

/// The local Discord refuses a message of over 2,000 characters, which fails the audit.
#[test]
fn the_longest_messages_fit_on_every_board_in_every_language() {
    let (db, server) = (Database::sqlite(), Server::new());
    // Ids will grow to 20 digits.
    tiles::add(&mut server.discord.world(), 10_000_000_000_000_000_000);
    let t = Table::with(server.bot(&db.url), server);
    let mut ids = 9_000_000_000_000_000_000..;
    for (variant, name) in BOARDS {
        let position = long_game(variant);
        let last = position.legal_moves().next().unwrap().number();
        for locale in locales().into_iter().chain(["en-US"]) {
            let [red, yellow, channel] = [(); 3].map(|()| ids.next().unwrap());
            t.world().users.extend(
                [red, yellow].map(|id| (id, User { locale: Some(locale), ..User::default() })),
            );
            t.world().channels.insert(channel, Channel::default());
            let say = |user, line: &str| t.say_in(user, channel, line);
            let mut shown =
                vec![say(red, &format!("/c4 start <@{yellow}> board:{name} games:2 clock:3+2"))];
            t.press(yellow, &shown[0], "1");
            let moves = position.to_moves();
            db.run(&format!("UPDATE games SET moves = '{moves}', version = version + 1 WHERE channel = {channel}"));
            shown.extend([say(red, "/c4 board"), say(red, "/c4 draw")]);
            let (to_move, shared) =
                ([red, yellow][position.moves().len() % 2], format!("{name}:{moves}"));
            shown.extend([
                say(to_move, &format!("/c4 drop {last}")),
                say(red, &format!("/c4 analyze {shared}")),
            ]);
            assert!(shown[1..].iter().all(|it| pieces(it) >= position.moves().len()), "{shown:?}");
            for message in &shown {
                assert_whole_grid(message, variant);
            }
        }
    }
}

/// Only a wide board may be in Unicode, which then marks its last move.
fn assert_whole_grid(message: &Message, variant: Variant) {
    assert_eq!(grid(message).len(), usize::from(variant.height()), "{message:?}");
    let is_in_tiles = message.content.contains(['①', '❶']);
    assert!(is_in_tiles || variant.width() > 7 && message.content.contains('➖'), "{message:?}");
}
