//! What must hold at the end of every test.

use c4::sandbox::{Exchange, TOKEN};

use super::Table;
use crate::support::schema;

impl Table {
    pub fn audit(&self) {
        let (world, log) = (self.world(), self.bot.log());
        for exchange in world.exchanges.iter().filter(|it| !is_probe(it)) {
            // Asking whether a response was shown, or a channel is there, may get the answer no.
            let is_question = |code| exchange.method == "GET" && [10003, 10015].contains(&code);
            let is_expected = |code| self.expected.contains(&code) || is_question(code);
            let unexpected = exchange.rejected.as_ref().filter(|why| !is_expected(why.code));
            assert!(unexpected.is_none(), "{exchange:#?}");
            assert_eq!(schema::fault_in(&exchange.method, &exchange.path, &exchange.body), None);
        }
        for interaction in world.interactions.values() {
            assert!(
                interaction.response.is_some() || self.lost.contains(&interaction.id),
                "unanswered: {interaction:?}"
            );
        }
        for sign in [TOKEN, "interaction-token", "panicked"] {
            assert!(!log.contains(sign), "{log}");
        }
        for error in log.lines().filter(|line| line.contains("ERROR")) {
            assert!(self.errors.iter().any(|words| error.contains(words)), "{log}");
        }
    }
}

/// After a failed response, the bot tests that route with an empty one, which Discord must refuse.
pub fn is_probe(sent: &Exchange) -> bool {
    sent.path.ends_with("/callback") && sent.body == serde_json::json!({})
}

impl Drop for Table {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.audit();
        }
    }
}
