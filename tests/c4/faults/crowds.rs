//! Many people at once, on a Discord with its real delay.

use std::time::Duration;

use crate::support::database::on_both_engines;
use crate::support::*;

on_both_engines!(
    a_crowd_of_joins_is_served_with_few_edits,
    three_hundred_starts_are_all_served,
    time_outs_in_one_channel_keep_to_its_bucket
);

fn a_crowd_of_joins_is_served_with_few_edits(db: &Database) {
    let t = crowds::table(db);
    let card = crowds::join(&t, Duration::from_secs(1));
    t.once_it_says(&card, "Players (128)");
    assert!(crowds::card_edits(&t) < 64, "{}", crowds::card_edits(&t));
    crowds::start_tournament(&t, &card);
    assert!(t.world().messages.values().all(|message| message.only_for.is_none()));
}

fn three_hundred_starts_are_all_served(db: &Database) {
    let t = crowds::table(db);
    for answer in crowds::start_games(&t) {
        assert_public(&answer, "challenges");
        assert_eq!(answer.pings, ["<@1>"]);
    }
    assert!(t.bot.get("/healthz").contains("200 OK"));
}

#[test]
fn one_persons_replays_are_bounded_and_others_do_not_wait_for_them_all() {
    let db = Database::sqlite();
    let t = crowds::table(&db);
    t.rated_game("1212121");
    let line = "/c4 replay game:156773731413476534472373522264422156165561";
    let replays: Vec<u64> = (0..40).map(|_| t.send(CAROL, line)).collect();
    assert_eq!(t.say(ALICE, "/c4 stats").attachments.len(), 1);
    let answers = replays.into_iter().map(|id| t.answer(id));
    let (refused, drawn): (Vec<_>, Vec<_>) = answers.partition(|it| it.attachments.is_empty());
    assert!(drawn.len() >= 8 && !refused.is_empty(), "{}", drawn.len());
    for answer in &refused {
        assert_private(answer, CAROL, "your last few requests");
    }
}

fn time_outs_in_one_channel_keep_to_its_bucket(db: &Database) {
    let mut t = crowds::table(db);
    crowds::time_outs_in_one_channel(&mut t, db);
    assert_eq!(crowds::rate_limited(&t), 0);
}
