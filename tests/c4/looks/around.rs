//! The words and buttons round a board.

use crate::opponents::{Boards, EVE, FAR, posted, search, two_servers};
use crate::support::database::on_both_engines;
use crate::support::*;

const RED_WINS: &str = "1212121";

on_both_engines!(
    a_request_for_a_rematch_runs_out_even_across_a_kill,
    a_strangers_first_request_for_a_rematch_pings,
    a_search_counts_those_whom_it_could_meet_and_says_if_it_found_nobody,
);

/// Gives the lines of a message that are not its grid.
fn words(message: &Message) -> Vec<&str> {
    message.content.lines().filter(|line| !line.contains(['①', '❶', '⚪'])).collect()
}

#[test]
fn a_live_board_has_two_lines_of_words_and_a_finished_one_no_dead_button() {
    let t = Table::new();
    let board = t.rated_game("12");
    let status = format!("🔴 <@1>, your turn ends <t:{}:R>", deadline(&board));
    assert_eq!(words(&board), ["🔴 <@1> vs 🟡 <@2> · 🏅 Rated", &status]);
    let end = t.play(board, "12121");
    let ratings = ["🏅 Ratings: 🔴 1662 (+162, new)", "🟡 1338 (-162, new)"];
    assert_eq!(words(&end)[1..], ["🎉 Congratulations <@1>, you win!", ratings[0], ratings[1]]);
    assert_eq!(buttons(&end), "Rematch Review Replay Play the winner");
    let reference = format!("Game `{}` · moves `{RED_WINS}`", game_id(&end));
    assert_private(&t.press(BOB, &end, "Review"), BOB, &reference);
    assert_private(&t.say(BOB, "/c4 history"), BOB, &reference);
}

#[test]
fn a_board_says_that_an_offer_lapsed_and_that_a_drop_only_accepted() {
    let t = Table::new();
    t.say(ALICE, "/c4 start <@2>");
    let board = t.say(BOB, "/c4 drop 3");
    assert_public(&board, "<@2> accepted. That move was not played.\n🔴 <@1>, your turn");
    let offered = t.press(BOB, &t.play(board, "12"), "Offer draw");
    assert_public(&offered, "<@2> offers a draw. <@1>, do you agree?");
    let accept = offered.controls().find(|it| it["label"] == "Accept draw").unwrap();
    assert!(accept["style"] == 2 && accept["emoji"]["name"] == "🔴", "{accept}");
    let moved = t.press(ALICE, &offered, "3");
    assert_public(&moved, "The offer lapsed with that move.");
    assert!(!t.press(BOB, &moved, "3").content.contains("lapsed"));
}

fn a_request_for_a_rematch_runs_out_even_across_a_kill(db: &Database) {
    let mut t = Table::on(db);
    let asked = t.press(ALICE, &t.game(RED_WINS), "Rematch");
    assert_public(&asked, "<@1> wants a rematch.");
    t.restart_after(301);
    let lapsed = t.once_it_says(&asked, "The request for a rematch ran out.");
    assert_public(&t.press(BOB, &lapsed, "Rematch"), "<@2> wants a rematch.");
    assert_public(&t.press(ALICE, &lapsed, "Rematch"), "🔴 <@2>, your turn");
}

fn a_strangers_first_request_for_a_rematch_pings(db: &Database) {
    let t = two_servers(db);
    let mut game = Boards::pair(&t, db, "");
    game.play(&t, RED_WINS).press(&t, 0, "Rematch");
    let ping = posted(&t, FAR, game.board_of(EVE), "your opponent wants a rematch");
    assert_eq!(ping.pings, [format!("<@{EVE}>")]);
    t.skip(301);
    t.until(|world| world.deleted.get(&ping.id).map(drop));
    game.messages.iter().for_each(|board| drop(t.once_it_says(board, "ran out")));
    let before = t.pings();
    game.press(&t, 0, "Rematch");
    jobs::wait_until_none_due(&t, db);
    assert_eq!(t.pings(), before);
}

fn a_search_counts_those_whom_it_could_meet_and_says_if_it_found_nobody(db: &Database) {
    let t = two_servers(db);
    search(&t, db, BOB, SIDE, "clock:1d");
    search(&t, db, CAROL, DM, "board:6x5");
    let alone = search(&t, db, ALICE, MAIN, "");
    assert_public(&alone, "Nobody else is looking yet.");
    db.run("UPDATE games SET pool_rating = 2500 WHERE red = 1");
    let far_apart = search(&t, db, EVE, FAR, "");
    assert_public(&far_apart, "1 other person is looking.");
    t.press(EVE, &far_apart, "Cancel");
    t.skip(601);
    let ended = t.once_it_says(&alone, "I found no opponent for <@1>.");
    assert_public(&t.press(ALICE, &ended, "Look again"), "<@1> is looking for an opponent");
}

#[test]
fn an_old_board_and_an_old_hint_shrink_to_a_line() {
    let t = Table::new();
    let first = t.say(ALICE, "/c4 computer level:easy");
    let [replaced, hint] = [t.hint(ALICE), t.hint(ALICE)];
    t.once_it_says(&replaced, "An earlier hint.");
    let second = t.say(ALICE, "/c4 drop 4");
    let old = [t.once(&first, is_old_copy), t.once_it_says(&hint, "An earlier hint.")];
    assert!(old[0].content.contains(&second.id.to_string()));
    t.once(&second, |board| pieces(board) == 2);
    let pressed = t.press(ALICE, &t.hint(ALICE), "4");
    for message in old.iter().chain([&pressed]) {
        assert!(!message.content.contains('\n') && message.components.is_empty(), "{message:?}");
    }
}

#[test]
fn the_newer_hint_stays_though_discord_answers_the_older_one_last() {
    let t = Table::new();
    t.say(ALICE, "/c4 computer level:easy");
    t.inject("PATCH", c4::sandbox::Fault::LateAnswer(std::time::Duration::from_secs(1)));
    let [older, newer] = [(); 2].map(|()| t.say(ALICE, "/c4 hint"));
    t.once_it_says(&older, "An earlier hint.");
    t.wait_for_requests();
    assert_eq!(t.now(&newer).content, newer.content);
}

#[test]
fn play_the_computer_works_a_second_time() {
    let t = Table::new();
    let open = t.say(ALICE, "/c4 open");
    let first = t.press(ALICE, &open, "Play the computer");
    t.press(ALICE, &t.press(ALICE, &first, "Resign"), "Yes, resign");
    t.skip(3);
    let second = t.press(ALICE, &open, "Play the computer");
    assert_public(&second, "<@1> vs 🟡 Computer");
    assert_ne!(game_id(&first), game_id(&second));
}

#[test]
fn an_onlooker_sees_both_names_on_a_challenge_that_is_made_again() {
    let t = Table::new();
    let first = t.say(ALICE, "/c4 start <@2>");
    t.press(ALICE, &first, "Cancel");
    let is_named = |message: &Message| {
        t.until(|world| (world.messages[&message.id].mentions == ["<@1>", "<@2>"]).then_some(()));
    };
    let typed = t.say(ALICE, "/c4 start <@2>");
    is_named(&typed);
    t.skip(301);
    is_named(&t.press(BOB, &t.once_it_says(&typed, "expired"), "Challenge again"));
    assert_eq!(t.pings(), ["<@2>", "<@1>"]);
}

#[test]
fn tic_tac_toe_names_its_own_commands() {
    let t = Table::new();
    assert_private(
        &t.say(ALICE, "/ttt resign"),
        ALICE,
        "`/ttt start`, `/ttt open` or `/ttt computer`",
    );
    let board = t.say(ALICE, "/ttt start <@2>");
    assert_private(&t.refusal(t.tap(CAROL, &board, "1")), CAROL, "with `/ttt start`");
    assert_private(&t.say(4, "/c4 resign"), 4, "`/c4 start`");
}

#[test]
fn a_second_tap_in_a_hint_does_nothing_to_the_board_that_slides_under_it() {
    let t = Table::new();
    let board = t.say(ALICE, "/ttt computer level:perfect");
    let hint = t.press(ALICE, &board, "Hint");
    t.wait_for_requests();
    t.world().hold_ids(true);
    t.press(ALICE, &hint, "5");
    let moved = t.once(&board, |now| buttons(now).contains('O'));
    let tap = t.tap(ALICE, &moved, "Undo");
    assert_eq!(t.until(|world| world.interactions[&tap].response).0, 6);
    t.world().hold_ids(false);
    t.skip(2);
    assert_public(&t.press(ALICE, &moved, "Undo"), "taken back");
}

#[test]
fn the_button_that_accepts_has_its_players_piece_in_every_theme() {
    let t = Table::new();
    for (prefs, piece) in [("theme:fruit", "🍋"), ("theme:animals", "🐥"), ("shapes:true", "⭐")]
    {
        t.say(ALICE, &format!("/c4 prefs {prefs}"));
        let offered = t.press(ALICE, &t.game("123"), "Offer draw");
        assert!(offered.controls().any(|it| it["emoji"]["name"] == piece), "{offered:?}");
        t.press(BOB, &offered, "Accept draw");
    }
}

#[test]
fn ten_or_more_who_are_looking_are_many() {
    let db = Database::sqlite();
    let t = two_servers(&db);
    // Their ratings are set far apart, so that none of them is paired.
    db.run("CREATE TRIGGER apart AFTER UPDATE OF message ON games BEGIN UPDATE games SET pool_rating = NEW.red * 10000 WHERE id = NEW.id; END");
    let mut searches = (1..=12).map(|user| {
        t.world().channels.insert(1000 + user, c4::sandbox::Channel::default());
        search(&t, &db, user, 1000 + user, "")
    });
    assert_public(&searches.nth(9).unwrap(), "9 other people are looking.");
    searches.for_each(|it| assert_public(&it, "Many others are looking."));
}
