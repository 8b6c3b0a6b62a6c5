//! For those who watch: playing the winner, wins in a row, and the list of games.

use c4::sandbox::Channel;

use crate::opponents::several_games::slow_game;
use crate::support::database::on_both_engines;
use crate::support::*;

const RED_WINS: &str = "1212121";

on_both_engines!(the_board_says_so_from_the_third_win_in_a_row_in_a_channel);

#[test]
fn a_challenge_to_the_winner_names_both_in_its_thread() {
    let t = Table::new();
    let end = t.rated_game(RED_WINS);
    t.wait_for_requests();
    t.set("threads true");
    t.press(CAROL, &end, "Play the winner");
    let name = t.until(|world| world.channel_names.values().next().cloned());
    assert!(name.starts_with("Player 3 vs Player 1"), "{name}");
}

#[test]
fn anyone_can_challenge_the_winner_on_the_same_terms() {
    let t = Table::new();
    t.world().guilds.roles.insert(
        50,
        c4::sandbox::Role { name: "Players", position: 1, permissions: 0, managed: false },
    );
    for user in [ALICE, BOB, CAROL] {
        t.world().users.get_mut(&user).unwrap().roles.push(50);
    }
    t.set("roles 50");
    let end = t.play(t.say(ALICE, "/c4 start <@2> board:6x5 clock:30s"), RED_WINS);
    assert_private(&t.press(ALICE, &end, "Play the winner"), ALICE, "yourself");
    let challenge = t.press(CAROL, &end, "Play the winner");
    assert_public(&challenge, "🔴 <@3> challenges 🟡 <@1> to Connect Four! · 6x5");
    assert_public(&challenge, "30 seconds a move");
    assert_eq!(challenge.pings, ["<@1>"]);
    t.once(&challenge, |now| now.mentions.contains(&"<@3>".to_owned()));
    t.skip(2);
    t.press(ALICE, &challenge, "Accept");
    let drawn = t.say(CAROL, "/c4 draw");
    assert!(!buttons(&t.press(ALICE, &drawn, "Accept draw")).contains("winner"));
}

fn the_board_says_so_from_the_third_win_in_a_row_in_a_channel(db: &Database) {
    let mut t = Table::on(db);
    let win = |t: &Table, winner: u64, loser: u64| {
        let end = t.play(t.say(winner, &format!("/c4 start <@{loser}>")), RED_WINS);
        end.content.lines().find(|line| line.contains("in a row")).map(str::to_owned)
    };
    assert_eq!([win(&t, ALICE, BOB), win(&t, ALICE, CAROL)], [None, None]);
    // Neither other people's games nor a loss in another channel break it.
    win(&t, BOB, CAROL);
    t.channel = SIDE;
    win(&t, BOB, ALICE);
    t.channel = MAIN;
    t.restart_after(5);
    assert_eq!(win(&t, ALICE, BOB).unwrap(), "🔥 3 wins in a row here");
    t.set("threads true");
    t.say(ALICE, "/c4 start <@4>");
    let in_thread = t.until(|world| world.messages.values().find(|it| it.channel > DM).cloned());
    assert_public(&t.play(in_thread, RED_WINS), "🔥 4 wins in a row here");
    t.set("threads false");
    assert_eq!([win(&t, BOB, ALICE), win(&t, ALICE, BOB)], [None, None]);
}

#[test]
fn the_list_has_the_games_that_one_can_see_and_says_where_a_clock_is_running() {
    let db = Database::sqlite();
    let t = Table::on(&db);
    t.world().guilds.owner = ADMIN;
    t.world().channels.insert(720, Channel { only_for_role: Some(50), ..Channel::default() });
    t.world().channels.insert(730, Channel { guild: 900, ..Channel::default() });
    let start = |channel, red: u64, yellow: u64| {
        t.play(t.say_in(red, channel, &format!("/c4 start <@{yellow}>")), "44")
    };
    let (_secret, beside, far) = (start(720, 4, 5), start(SIDE, 6, 7), start(730, ALICE, 8));
    t.press(BOB, &slow_game(&t, BOB, "111"), "Offer draw");
    let together = t.say(CAROL, "/c4 together");
    t.wait_for_requests();
    let list = t.say(ALICE, "/c4 games");
    let [_, own, vote, watch, elsewhere] = list.content.lines().collect::<Vec<_>>()[..] else {
        panic!("{list:?}")
    };
    assert!(own.contains("<@2> · 🤝 draw offered · <#701>"), "{own}");
    for (line, words, board) in [
        (vote, "Vote", together),
        (watch, "<@6> vs <@7> · <#702>", beside),
        (elsewhere, "another server", far),
    ] {
        assert!(line.contains(words) && line.contains(&format!("/{}>", board.id)), "{line}");
    }
    t.world().users.get_mut(&9).unwrap().roles.push(50);
    assert_private(&t.say(9, "/c4 games"), 9, "<@4> vs <@5> · <#720>");
}

#[test]
fn an_onlooker_who_presses_a_column_is_one_press_from_a_game() {
    let t = Table::new();
    let refusal = t.press(CAROL, &t.game("44"), "4");
    assert_private(&refusal, CAROL, "not your game");
    assert_public(&t.press(CAROL, &refusal, "Play the computer"), "<@3> vs 🟡 Computer");
}
