//! **Test this channel**.

use c4::sandbox::{Channel, Fault};

use crate::support::*;
use crate::tournaments::grant_bot;

const MANAGE_THREADS: u64 = 1 << 34;
const ALL_STEPS: &str =
    "✅ Post a board\n✅ Edit it\n✅ Attach a picture\n✅ Make a thread\n✅ Clean up";

fn table() -> Table {
    let mut t = Table::new();
    t.expected.extend([10008, 50001, 50013]);
    t
}

fn run(t: &Table) -> Message {
    let report = t.press(ADMIN, &t.say(ADMIN, "/c4-admin show"), "Test this channel");
    assert_eq!(t.world().seen_by(ALICE, t.channel).count(), 0);
    report
}

#[test]
fn it_does_each_thing_for_real_and_cleans_up() {
    let t = table();
    assert_private(&run(&t), ADMIN, &format!("{ALL_STEPS}\n-# I closed the test's thread"));
    let deleted: Vec<_> = t.world().deleted.values().cloned().collect();
    assert!(
        deleted[0].edited && pieces(&deleted[0]) == 4 && deleted[0].content.contains("<:red_:")
    );
    assert!(t.file_in(&deleted[1]).2.starts_with(b"\x89PNG"));
    assert_eq!(t.world().channels.values().filter(|it| it.archived).count(), 1);
    grant_bot(&t, MANAGE_THREADS);
    assert!(run(&t).content.ends_with(ALL_STEPS));
    assert_eq!(t.world().channels.values().filter(|it| it.parent.is_some()).count(), 1);
    assert!(t.pings().is_empty());
}

#[test]
fn a_step_that_fails_names_the_permission_and_the_log_has_discords_answer() {
    let t = table();
    let usual = Channel::default();
    for (place, words) in [
        (
            Channel { hidden: true, ..usual },
            "❌ Post a board\nIn <#701>, grant me **View Channel**.",
        ),
        (
            Channel { muted: true, ..usual },
            "❌ Post a board\nIn <#701>, grant me **Send Messages**.",
        ),
        (
            Channel { no_files: true, ..usual },
            "❌ Attach a picture\nIn <#701>, grant me **Attach Files**.\n✅ Make",
        ),
        (Channel { no_threads: true, ..usual }, "grant me **Create Public Threads**.\n✅ Clean up"),
    ] {
        t.world().update_channel(MAIN, place);
        assert_private(&run(&t), ADMIN, words);
    }
    let log = t.bot.log();
    let line =
        log.lines().find(|it| it.contains("step=\"picture\"") && it.contains("50013")).unwrap();
    assert!(
        line.contains("Missing Permissions") && line.contains("server=800 channel=701"),
        "{line}"
    );
}

#[test]
fn any_other_refusal_is_quoted_and_a_thread_is_not_asked_for_a_thread() {
    let mut t = table();
    t.world().channels.insert(750, Channel { parent: Some(MAIN), ..Channel::default() });
    t.channel = 750;
    t.inject("PATCH /api/v10/channels", Fault::Status(400));
    let report = run(&t);
    assert_private(&report, ADMIN, "❌ Edit it\nDiscord said: ");
    assert!(report.content.ends_with("✅ Attach a picture\n✅ Clean up"), "{report:?}");
}
