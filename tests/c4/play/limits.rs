//! How much one person may do.

use c4::sandbox::Channel;

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    a_person_has_ten_challenges_at_most,
    a_person_has_fifty_games_at_most,
    a_crowd_fills_a_channel_exactly
);

/// Has Alice type a line in this many channels, several at once, and gives the answers that were public.
fn everywhere(t: &Table, channels: u64, line: &str, refusal: &str) -> Vec<Message> {
    t.world().channels.extend((1000..1000 + channels).map(|id| (id, Channel::default())));
    let type_in = |channel| t.world().type_command(ALICE, channel, line).unwrap();
    let ids = (1000..1000 + channels).collect::<Vec<_>>();
    let answers = ids.chunks(4).flat_map(|batch| {
        let sent: Vec<_> = batch.iter().copied().map(type_in).collect();
        sent.into_iter().map(|id| t.answer(id))
    });
    let (refused, shown): (Vec<_>, _) = answers.partition(|answer| answer.only_for.is_some());
    for answer in &refused {
        assert_private(answer, ALICE, refusal);
    }
    shown
}

fn a_person_has_ten_challenges_at_most(db: &Database) {
    let mut t = Table::on(db);
    let open = everywhere(&t, 13, "/c4 open", "10 challenges");
    assert_eq!(open.len(), 10);
    t.channel = open[0].channel;
    assert_public(&t.say(ALICE, "/ttt open"), "Join");
    t.channel = MAIN;
    t.press(BOB, &open[1], "Join");
    assert_public(&t.say(ALICE, "/c4 start <@2>"), "challenges");
}

fn a_person_has_fifty_games_at_most(db: &Database) {
    let mut t = Table::on(db);
    let games = everywhere(&t, 52, "/c4 computer", "50 games");
    assert_eq!(games.len(), 50);
    let open = t.say(BOB, "/c4 open");
    assert_private(&t.press(ALICE, &open, "Join"), ALICE, "50 games");
    t.channel = games[0].channel;
    t.say(ALICE, "/c4 resign");
    assert_public(&t.press(ALICE, &open, "Join"), "vs 🟡 <@1>");
}

fn a_crowd_fills_a_channel_exactly(db: &Database) {
    let t = Table::on(db);
    (1..=22).for_each(|user| drop(t.say(user, "/c4 start <@50>")));
    let sent: Vec<_> = (23..=28).map(|user| t.send(user, "/c4 start <@50>")).collect();
    let refused = sent.into_iter().filter(|&id| t.answer(id).content.contains("already has 25"));
    assert_eq!((refused.count(), db.games().len()), (3, 25));
}

#[test]
fn a_person_sends_three_hundred_requests_a_minute_at_most() {
    let t = Table::new();
    let board = t.game("44");
    t.skip(60);
    (0..300).for_each(|_| assert_private(&t.say(ALICE, "/c4 help"), ALICE, "Connect Four"));
    assert_private(&t.press(ALICE, &board, "1"), ALICE, "over 300");
    assert_public(&t.say(BOB, "/c4 board"), "<@1>, your turn");
    t.skip(60);
    assert_eq!(pieces(&t.say(ALICE, "/c4 drop 1")), 3);
}
