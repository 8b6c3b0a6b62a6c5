//! `/c4 help` and its topics.

use super::Transcript;
use crate::support::*;

#[test]
fn topics() {
    let t = Transcript::new();
    let help = t.show_command(ALICE, "/c4 help");
    for topic in ["Games", "Getting better", "Ratings", "Settings"] {
        t.show_press(ALICE, &help, topic);
    }
    t.assert_matches("help");
}
