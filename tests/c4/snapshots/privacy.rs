//! `/c4 privacy`, and what others see after a deletion.

use c4::sandbox::{Channel, Fault};

use super::{RED_WINS, Transcript};
use crate::support::*;

#[test]
fn the_copy() {
    let mut t = Transcript::new();
    t.rated_game(RED_WINS);
    t.game(RED_WINS);
    t.say(ALICE, "/c4 puzzle");
    t.show_command(ALICE, "/c4 privacy");
    t.note("Discord refuses the upload");
    t.inject("PATCH", Fault::Status(413));
    t.show_command(ALICE, "/c4 privacy");
    t.note("The bot lacks Attach Files");
    t.enter_new_channel(Channel { no_files: true, ..Channel::default() });
    t.show_command(ALICE, "/c4 privacy");
    t.assert_matches("privacy_copy");
}

#[test]
fn deleting() {
    let t = Transcript::new();
    t.play(t.say(MODERATOR, "/c4 start <@3>"), RED_WINS);
    t.game("44");
    t.say(MODERATOR, "/c4 stop <@1>");
    let page = t.say(MODERATOR, "/c4 privacy");
    t.show_press(MODERATOR, &t.show_press(MODERATOR, &page, "Delete my data"), "Keep my data");
    let question = t.press(MODERATOR, &t.say(MODERATOR, "/c4 privacy"), "Delete my data");
    let click = t.tap(MODERATOR, &question, "Yes, delete it all");
    let done = t.once_it_says(&question, "has been deleted");
    t.show("<@98> presses Yes, delete it all", &first_response(&t, click, question));
    t.show("Once that is done", &done);
    t.show_command(CAROL, "/c4 board");
    t.show_command(CAROL, "/c4 history");
    t.show_command(ALICE, "/c4 board");
    t.assert_matches("privacy_deleting");
}

/// Gives a clicked message as the first response left it, even if it has been edited since.
fn first_response(t: &Table, click: u64, clicked: Message) -> Message {
    let path = format!("/interactions/{click}/");
    let data = t.until(|world| {
        Some(world.exchanges.iter().find(|sent| sent.path.contains(&path))?.body["data"].clone())
    });
    Message {
        content: data["content"].as_str().unwrap().to_owned(),
        components: data["components"].as_array().unwrap().clone(),
        ..clicked
    }
}
