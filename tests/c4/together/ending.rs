//! The end of a team's game: its honours, its buttons, the server's level, and what is left of the votes.

use c4::engine::solver::Cancel;
use c4::engine::{Engine, Level};
use c4::rules::{Position, Variant};
use c4::sandbox::User;

use super::{play_teams, play_turn, vote};
use crate::settings::privacy::{delete, everything};
use crate::support::database::on_both_engines;
use crate::support::*;

/// Ids that nothing else in a database looks like.
const EVE: u64 = 987_654_321_987_654_321;
const FAY: u64 = 987_654_321_987_654_322;

on_both_engines!(
    the_end_names_the_best_voters_and_no_vote_outlasts_it,
    a_game_that_nobody_votes_in_ends_quietly,
    a_voter_can_get_and_delete_their_votes_during_the_game,
    the_server_climbs_the_ladder_and_its_people_do_not,
);

fn table(db: &Database) -> Table {
    let t = Table::on(db);
    t.world().users.extend([EVE, FAY].map(|id| (id, User::default())));
    t
}

fn the_end_names_the_best_voters_and_no_vote_outlasts_it(db: &Database) {
    let t = table(db);
    let board = t.say(CAROL, "/c4 together against:each-other");
    play_teams(&t, [&[ALICE, EVE], &[BOB]], &board, "414141");
    // The game is won in column 4, and Fay's only vote is for another.
    vote(&t, FAY, &board, "7");
    play_turn(&t, &[ALICE, EVE], &board, "4");
    let end =
        t.once_it_says(&board, "🎉 Team Red wins!\n4 people played.\n🌟 Most best moves: <@1>");
    assert!(end.content.contains(&format!("<@{EVE}>")) && !end.content.contains(&FAY.to_string()));
    assert_eq!(buttons(&end), "Play again Review Replay");
    t.bot.wait_until("the votes to go", || db.number("SELECT count(*) FROM votes") == 0);
    assert!(!everything(db).contains(&FAY.to_string()) && t.pings().is_empty());
    assert_eq!(db.number("SELECT count(*) FROM ratings"), 0);

    assert_private(&t.press(5, &end, "Review"), 5, "Red won after 7 moves");
    assert_public(&t.press(5, &end, "Replay"), "Team Red vs 🟡 Team Yellow");
    assert_public(&t.press(5, &end, "Play again"), "Team Red: press a number");
    assert_private(&t.refusal(t.tap(6, &end, "Play again")), 6, "already playing a game together");
    assert_private(&t.say(EVE, "/c4 privacy"), EVE, "games: 1");
    delete(&t, EVE);
    assert!(!everything(db).contains(&EVE.to_string()));
    assert_eq!(db.games(), ["- playing", "4141414 red"]);
}

fn a_game_that_nobody_votes_in_ends_quietly(db: &Database) {
    let t = Table::on(db);
    let board = t.say(ALICE, "/c4 together");
    t.skip(295);
    play_turn(&t, &[ALICE], &board, "4");
    t.skip(301);
    let end = t.once_it_says(&board, "Voting stopped, so this game has no result.");
    t.bot.wait_until("the votes to go", || db.number("SELECT count(*) FROM votes") == 0);
    assert!(t.now(&end).content.ends_with("no result.") && t.pings().is_empty());
}

fn a_voter_can_get_and_delete_their_votes_during_the_game(db: &Database) {
    let t = table(db);
    let board = t.say(EVE, "/c4 together against:me clock:1d");
    t.press(EVE, &board, "4");
    vote(&t, FAY, &board, "6");
    t.once_it_says(&board, "Votes: 6️⃣×1");
    let (.., copy) = t.file_in(&t.say(FAY, "/c4 privacy"));
    let copy: serde_json::Value = serde_json::from_slice(&copy).unwrap();
    assert_eq!(copy["votes"][0]["column"], 6);
    delete(&t, FAY);
    t.skip(3601);
    assert_eq!(pieces(&t.once_it_says(&board, "No votes yet")), 1);
    delete(&t, EVE);
    t.once_it_says(&board, "resigned");
    assert!(!everything(db).contains("98765432198765432"));
    assert!(db.export().contains(r#""against":"me""#));
}

fn the_server_climbs_the_ladder_and_its_people_do_not(db: &Database) {
    let t = Table::on(db);
    let (engine, mut board) = (Engine::new(8).unwrap(), t.say(ALICE, "/c4 together"));
    while board.content.contains("vote") {
        let moves = db.column("SELECT moves FROM games").remove(0);
        let position = Position::from_moves(Variant::Classic, &moves).unwrap();
        let choice = engine.choose(Level::Perfect, &position, 0, &Cancel::new()).unwrap();
        board = play_turn(&t, &[ALICE], &board, &choice.number().to_string());
    }
    let count = pieces(&board).div_ceil(2);
    let end =
        t.once_it_says(&board, &format!("1 person played.\n🌟 Most best moves: <@1> ×{count}"));
    assert_public(&t.press(BOB, &end, "Play again"), "Everyone vs 🟡 Computer (Level 3)");
    assert_public(&t.say(ALICE, "/c4 computer"), "Computer (Easy)");
    t.world().channels.insert(720, c4::sandbox::Channel { guild: 900, ..Default::default() });
    assert_public(&t.say_in(ALICE, 720, "/c4 together"), "Computer (Easy)");
}
