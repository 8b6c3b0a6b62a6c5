//! Using the admins' panel, and any other menu, as a person would.

use super::{ADMIN, Message, Table};

const ON_PLAYERS_PAGE: [&str; 5] = ["roles", "hosts", "host-role", "looking", "season"];

impl Table {
    /// Uses the control whose id begins with `id`, and gives the answer. A button takes no values.
    #[track_caller]
    pub fn pick(&self, user: u64, message: &Message, id: &str, values: &[&str]) -> Message {
        let ids = message.controls().filter_map(|control| control["custom_id"].as_str());
        let whole = ids.into_iter().find(|it| format!("{it}:").starts_with(&format!("1:{id}:")));
        let whole = whole.unwrap_or_else(|| panic!("no {id} in {message:?}"));
        let values: Vec<_> = values.iter().map(ToString::to_string).collect();
        let sent = self.world().use_control(user, message, whole, &values).unwrap();
        self.answer(sent)
    }

    /// Has the admin open a page of a new panel.
    #[track_caller]
    pub fn panel(&self, page: &str) -> Message {
        self.pick(ADMIN, &self.say(ADMIN, "/c4-admin show"), &format!("admin:{page}"), &[])
    }

    /// Gives a new panel with a field's control on it.
    #[track_caller]
    pub fn panel_at(&self, field: &str) -> Message {
        let choose = |page, field| self.pick(ADMIN, &self.panel(page), "admin:field", &[field]);
        match field.split('-').next().unwrap() {
            "channels" => self.panel("games"),
            "daily" => self.panel("daily"),
            "night" | "champion" => self.panel("night"),
            "host" => choose("players", "hosts"),
            _ if ON_PLAYERS_PAGE.contains(&field) => choose("players", field),
            _ => choose("rules", field),
        }
    }

    /// Has the admin change a setting, such as `threads true` or `channels 701 702`, and gives the panel.
    #[track_caller]
    pub fn set(&self, setting: &str) -> Message {
        let words: Vec<_> = setting.split(' ').collect();
        self.pick(ADMIN, &self.panel_at(words[0]), &format!("admin:set:{}", words[0]), &words[1..])
    }
}
