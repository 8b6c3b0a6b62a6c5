//! The commonest path: a challenge, its acceptance, and a board that fits a phone.

use c4::sandbox::Channel;

use crate::support::*;

fn lines(message: &Message) -> usize {
    message.content.lines().count()
}

#[test]
fn start_and_then_drop_works_in_every_game_of_a_pair() {
    let t = Table::new();
    for _ in 0..3 {
        t.say(ALICE, "/c4 start <@2>");
        let board = t.say(ALICE, "/c4 drop 3");
        assert_public(&board, "⚪⚪🔴⚪⚪⚪⚪");
        assert_public(&t.play(board, "434343"), "Ratings:");
    }
    let joined = t.press(BOB, &t.press(ALICE, &t.say(ALICE, "/c4 open"), "3"), "Join");
    assert_eq!((players(&joined), pieces(&joined)), ([ALICE, BOB], 1));
}

#[test]
fn the_starter_can_let_the_opponent_or_a_coin_go_first_on_any_board() {
    let mut t = Table::new();
    let challenge = t.say(ALICE, "/c4 start <@2> board:5x4 first:opponent");
    assert_public(&challenge, "🟡 <@1> challenges 🔴 <@2>");
    t.restart_after(0);
    assert_private(&t.say(ALICE, "/c4 drop 1"), ALICE, "not your turn");
    assert_public(&t.say(BOB, "/c4 drop 1"), "🟡 <@1>, your turn");
    let red = || players(&t.say(CAROL, "/ttt start <@4> first:random"))[0];
    let reds: Vec<u64> = std::iter::repeat_with(red).take(30).collect();
    assert!(reds.contains(&CAROL) && reds.contains(&4), "{reds:?}");
}

#[test]
fn accept_or_any_column_starts_the_game_even_before_the_starter_has_moved() {
    let t = Table::new();
    for label in ["Accept", "5"] {
        let challenge = t.game("");
        assert_private(&t.press(ALICE, &challenge, "Accept"), ALICE, "Only the person challenged");
        let board = t.press(BOB, &challenge, label);
        assert_public(&board, "🔴 <@1>, your turn ends");
        assert_eq!((board.id, pieces(&board)), (challenge.id, 0));
        assert_public(&t.say(BOB, "/c4 resign"), "Congratulations <@1>");
    }
    let open = t.press(ALICE, &t.say(ALICE, "/c4 open"), "4");
    assert_public(&t.press(CAROL, &open, "5"), "⚪⚪⚪🔴🟡⚪⚪");
}

#[test]
fn either_person_can_make_an_expired_challenge_again_but_only_once() {
    let mut t = Table::new();
    let challenge = t.say(ALICE, "/c4 start <@2> board:6x5 clock:30s");
    t.skip(301);
    let expired = t.once_it_says(&challenge, "expired");
    t.restart_after(0);
    assert_private(&t.refusal(t.tap(CAROL, &expired, "Challenge again")), CAROL, "not your game");
    let again = t.press(BOB, &expired, "Challenge again");
    assert_public(&again, "🔴 <@2> challenges 🟡 <@1> to Connect Four! · 6x5");
    assert_public(&again, "30 seconds a move");
    assert_eq!(again.pings, ["<@1>"]);
    t.once(&expired, |old| old.components.is_empty());
    assert_private(&t.press(ALICE, &expired, "Challenge again"), ALICE, "already been made again");
}

#[test]
fn a_persons_menu_challenges_them() {
    let t = Table::new();
    let challenge = |target| {
        let sent = t.world().use_user_command(ALICE, MAIN, "Challenge to Connect Four", target);
        t.answer(sent.unwrap())
    };
    assert_private(&challenge(ALICE), ALICE, "against yourself");
    assert_private(&challenge(OTHER_BOT), ALICE, "Other bots");
    assert_eq!(challenge(BOB).pings, ["<@2>"]);
    assert_eq!(pieces(&t.say(ALICE, "/c4 drop 3")), 1);
}

#[test]
fn challenging_someone_without_the_role_is_refused_at_once() {
    let t = Table::new();
    t.set("roles 5");
    for user in [ALICE, CAROL] {
        t.world().users.get_mut(&user).unwrap().roles.push(5);
    }
    assert_private(&t.say(ALICE, "/c4 start <@2>"), ALICE, "That person can't play here");
    assert!(t.pings().is_empty());
    assert_public(&t.say(ALICE, "/c4 start <@3>"), "challenges");
    t.set("roles 800");
    assert_public(&t.say(ALICE, "/c4 start <@2>"), "challenges");
}

#[test]
fn every_board_fits_its_lines_in_every_language() {
    let t = Table::new();
    let languages = ["en-US", "de", "es-ES", "fr", "ja", "pt-BR", "ru"];
    for (pair, language) in (1..).zip(languages) {
        t.set(&format!("language {language}"));
        let [red, yellow] = [2 * pair, 2 * pair + 1];
        for size in ["7x6", "5x4", "6x5", "8x7", "9x7", "five"] {
            let challenge = t.say(red, &format!("/c4 start <@{yellow}> board:{size} clock:3+2"));
            let live = t.play(challenge.clone(), "1212");
            let offered = t.say(red, "/c4 draw");
            let ended = t.say(red, "/c4 resign");
            let rematch = ended.controls().next().unwrap()["label"].as_str().unwrap();
            let asked = t.press(red, &ended, rematch);
            for (message, most) in [(challenge, 12), (live, 11), (offered, 12), (asked, 13)] {
                assert!((7..=most).contains(&lines(&message)), "{}", message.content);
            }
        }
    }
}

#[test]
fn an_offer_can_be_withdrawn_and_a_rated_game_has_undo() {
    let t = Table::new();
    let offer = t.press(ALICE, &t.rated_game("123"), "Offer draw");
    assert_private(&t.press(BOB, &offer, "Withdraw"), BOB, "only they can withdraw");
    assert_public(&t.press(ALICE, &offer, "Withdraw"), "The offer was withdrawn");
    assert_private(&t.press(BOB, &offer, "Accept draw"), BOB, "no longer open");
    let undone = t.press(ALICE, &t.say(BOB, "/c4 undo"), "Allow undo");
    assert_public(&undone, "Rated");
    assert_eq!(pieces(&undone), 1);
    t.skip(301);
    t.once_it_says(&undone, "<@2> didn't move in time");
}

#[test]
fn keep_playing_says_so_if_the_game_has_ended() {
    let t = Table::new();
    let question = t.press(BOB, &t.game("44"), "Resign");
    t.say(ALICE, "/c4 resign");
    assert_private(&t.press(BOB, &question, "Keep playing"), BOB, "already ended");
}

#[test]
fn a_deleted_player_begins_a_sentence_with_a_capital_and_gives_no_rematch() {
    let t = Table::new();
    t.game("44");
    let ended = t.say(BOB, "/c4 resign");
    let question = t.press(BOB, &t.say(BOB, "/c4 privacy"), "Delete my data");
    t.once_it_says(&t.press(BOB, &question, "Yes, delete it all"), "has been deleted");
    let click = t.tap(ALICE, &ended, "Rematch");
    assert_private(&t.follow_up(click), ALICE, "deleted their data");
    assert_public(&t.answer(click), "\nA deleted player resigned.");
}

#[test]
fn a_friend_without_the_app_is_never_told_to_type_a_command() {
    let (db, server) = (Database::sqlite(), Server::new());
    server.discord.world().application.user_install = true;
    let mut t = Table::with(server.bot(&db.url), server);
    t.world().users.get_mut(&ALICE).unwrap().has_app = true;
    t.world()
        .channels
        .insert(900, Channel { user_install: true, is_dm: true, ..Channel::default() });
    t.channel = 900;
    let challenge = t.game("");
    let board = t.play(challenge.clone(), "444");
    let refusals = [t.press(BOB, &challenge, "1"), t.press(CAROL, &board, "1")];
    assert_private(&refusals[0], BOB, "out of date");
    assert_private(&refusals[1], CAROL, "not your game");
    for message in refusals.iter().chain([&challenge, &board]) {
        assert!(!message.content.contains("/c4"), "{}", message.content);
    }
    assert_private(&t.press(ALICE, &challenge, "1"), ALICE, "/c4 board");
}
