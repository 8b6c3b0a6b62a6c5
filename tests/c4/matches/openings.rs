//! Balanced openings, wherever a game can begin.

use crate::opponents::{Boards, EVE, FAR, add_second_server, search};
use crate::support::database::on_both_engines;
use crate::support::*;
use crate::tournaments::{boards, open};

on_both_engines!(
    dealt_moves_are_nobodys,
    strangers_are_paired_by_their_kind_of_opening_and_get_the_same_one
);

const START: &str = "/c4 start <@2> opening:balanced";

#[track_caller]
fn assert_dealt(board: &Message) {
    assert!((3..=6).contains(&pieces(board)), "{board:?}");
    assert_public(board, &format!("The first {} moves were random", pieces(board)));
}

fn to_move(board: &Message) -> u64 {
    players(board)[pieces(board) % 2]
}

/// Plays moves that neither fill a column nor win.
fn play_quietly(t: &Table, board: Message, count: usize) -> Message {
    (0..count).fold(board, |board, _| {
        let rows: Vec<Vec<char>> = grid(&board).iter().map(|it| it.chars().collect()).collect();
        let height = |column: &usize| {
            rows.iter().filter(|row| matches!(row.get(*column), Some('🔴' | '🟡'))).count()
        };
        let column = [0, 6].into_iter().min_by_key(height).unwrap() + 1;
        t.play(board, &column.to_string())
    })
}

fn dealt_moves_are_nobodys(db: &Database) {
    let mut t = Table::on(db);
    let challenge = t.say(ALICE, START);
    assert_eq!(pieces(&challenge), 0);
    assert_private(&t.say(ALICE, "/c4 drop 4"), ALICE, "will begin with a few random moves");
    let board = t.say(BOB, "/c4 drop 4");
    assert_dealt(&board);
    t.restart_after(0);
    for user in [ALICE, BOB] {
        assert_private(&t.say(user, "/c4 undo"), user, "to take back");
    }
    let (dealt, mover) = (pieces(&board), to_move(&board));
    play_quietly(&t, board, 1);
    let end = t.say(mover, "/c4 resign");
    assert!(!end.content.contains("1662 ("), "{end:?}");
    let review = t.press(ALICE, &end, "Review");
    assert_eq!(review.content.matches("% accuracy").count(), 1, "{review:?}");
    let step = t.press(ALICE, &review, "Step through");
    assert_private(&step, ALICE, &format!("Before move {}", dealt + 1));
    t.say(CAROL, "/c4 analyze -");
    assert_eq!(db.number("SELECT count(*) FROM move_counts"), 2);
    t.press(BOB, &t.say(ALICE, START), "Accept");
    t.say(BOB, "/c4 resign");
    assert_eq!(t.say(ALICE, "/c4 review").content, review.content);
}

#[test]
fn a_missed_first_move_has_no_result() {
    let t = Table::new();
    let board = play_quietly(&t, t.press(BOB, &t.say(ALICE, START), "Accept"), 1);
    t.skip(301);
    t.once_it_says(&board, &format!("<@{}> didn't move in time", to_move(&board)));
}

#[test]
fn a_rematch_has_the_same_opening_and_the_next_a_new_one() {
    let t = Table::new();
    let mut games = vec![t.press(BOB, &t.say(ALICE, START), "Accept")];
    for _ in 0..7 {
        let end = t.say(ALICE, "/c4 resign");
        games.push(t.press(BOB, &t.press(ALICE, &end, "Rematch"), "Rematch"));
    }
    for pair in games.chunks(2) {
        assert_dealt(&pair[1]);
        assert_eq!(grid(&pair[0]), grid(&pair[1]));
        assert_eq!([players(&pair[0]), players(&pair[1])], [[ALICE, BOB], [BOB, ALICE]]);
    }
    assert!(games.iter().any(|game| grid(game) != grid(&games[0])));
}

#[test]
fn an_open_challenge_the_computer_and_a_tournament_take_it_on_the_classic_board_alone() {
    let t = Table::new();
    for command in ["start <@2>", "open", "computer", "tournament create"] {
        let line = format!("/c4 {command} board:8x7 opening:balanced");
        assert_private(&t.say(ALICE, &line), ALICE, "needs the classic board");
    }
    t.say(4, "/c4 open opening:balanced");
    assert_public(&t.say(5, "/c4 open"), "wants to play");
    assert_dealt(&t.say(6, "/c4 open opening:balanced"));
    let board = t.say(7, "/c4 computer opening:balanced");
    t.once(&board, |it| matches!(pieces(it), 4 | 6) && it.content.contains("<@7>, your turn"));
    let card = open(&t, "opening:balanced", 1..=4);
    assert_public(&card, "Balanced opening");
    t.press(ALICE, &card, "Start");
    for board in boards(&t, 1, 2) {
        assert_dealt(&board);
    }
}

#[test]
fn a_tournament_takes_a_board() {
    let mut t = Table::new();
    let card = open(&t, "board:5x4", 1..=3);
    assert_public(&card, "· 5x4");
    t.restart_after(0);
    t.press(ALICE, &card, "Start");
    let board = t.play(boards(&t, 1, 1).remove(0), "1212121");
    assert_private(&t.press(ADMIN, &board, "Review"), ADMIN, "`5x4:1212121`");
    assert_public(&boards(&t, 2, 1)[0], "· 5x4");
}

fn strangers_are_paired_by_their_kind_of_opening_and_get_the_same_one(db: &Database) {
    let server = Server::new();
    add_second_server(&server);
    let t = Table::with(server.bot(&db.url), server);
    let plain = search(&t, db, CAROL, SIDE, "");
    let both = [(ALICE, MAIN), (EVE, FAR)]
        .map(|(user, channel)| (user, search(&t, db, user, channel, "opening:balanced")));
    let game = Boards::of(&t, both);
    assert_dealt(&game.messages[0]);
    assert_eq!(grid(&game.messages[0]), grid(&game.messages[1]));
    assert_public(&t.now(&plain), "is looking");
    let end = t.say(ALICE, "/c4 resign");
    t.press(ALICE, &end, "Rematch");
    let again = t.press(EVE, &t.once_it_says(game.board_of(EVE), "wants a rematch"), "Rematch");
    for board in [again, t.say(ALICE, "/c4 board")] {
        assert_eq!(grid(&board), grid(&game.messages[0]));
    }
}

#[test]
fn a_win_on_the_board_is_rated_however_few_moves_were_the_players_own() {
    let db = Database::sqlite();
    let mut t = Table::on(&db);
    let board = t.press(BOB, &t.say(ALICE, START), "Accept");
    t.bot.kill();
    let dealt = format!("\"dealt\":{}", pieces(&board));
    db.run(&format!(
        "UPDATE games SET moves = '4455', state = replace(state, '{dealt}', '\"dealt\":4')"
    ));
    t.restart_after(0);
    t.say(ALICE, "/c4 drop 3");
    t.say(BOB, "/c4 drop 2");
    assert_public(&t.say(ALICE, "/c4 drop 6"), "Ratings: 🔴 1662 (+162, new)");
}
