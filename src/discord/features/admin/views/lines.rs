//! What each page says.

use super::controls::listed_fields;
use crate::discord::features::admin::control::{Field, Page, Screen};
use crate::discord::features::admin::panel::Panel;
use crate::discord::render::settings::{channels, hosts, on_or_off, roles, with_commas, zone};
use crate::discord::render::{
    calendar, channel_link, date_and_time, facts, mention, name_or_mention, relative, role_mention,
};
use crate::model::{Profile, Tournament, UserId};
use crate::words::say;

const MAX_BARRED_NAMES: usize = 10;

impl Panel {
    pub(super) fn lines(&self) -> Vec<String> {
        let (render, season) = (self.render, self.settings.season());
        let lines = match (self.screen, self.screen.page()) {
            (Screen::Person(player), _) => return vec![self.person(player)],
            (Screen::AskReset(player), _) => {
                return vec![say!(render, "panel-ask-reset", player = mention(player))];
            }
            (Screen::Field(Field::Season), _) => return vec![say!(render, "season-ask", season)],
            (Screen::Field(Field::NightOff), _) => {
                return vec![say!(render, "panel-ask-night-off")];
            }
            (_, Page::Games) => [Some(self.games()), Some(self.zone())],
            (_, Page::Daily) => [Some(self.daily()), self.settings.daily.map(|_| self.zone())],
            (_, Page::Night) => [Some(self.night_and_prize()), self.night().map(|_| self.zone())],
            (_, page @ (Page::Players | Page::Rules)) => [Some(self.list(page)), self.barred()],
        };
        lines.into_iter().flatten().collect()
    }

    fn games(&self) -> String {
        let channels = channels(&self.settings.channels)
            .unwrap_or_else(|| say!(self.render, "panel-any-channel"));
        say!(
            self.render,
            "panel-games",
            channels,
            games = self.week.games,
            players = self.week.players
        )
    }

    fn zone(&self) -> String {
        let time = calendar::clock(self.settings.zone().wall_clock(self.now).time());
        let is_in_doubt = self.settings.zone.is_none() && self.screen.page() != Page::Games;
        let line = say!(self.render, "panel-zone", zone = zone(&self.settings), time);
        format!("{} {line}", if is_in_doubt { "❓" } else { "🕗" })
    }

    fn daily(&self) -> String {
        let Some((post, next)) = self.settings.daily.zip(self.settings.next_daily(self.now)) else {
            return say!(self.render, "panel-daily-off");
        };
        let key = if next <= self.now { "panel-daily-due" } else { "panel-daily" };
        say!(self.render, key, channel = channel_link(post.channel), when = relative(next))
    }

    fn night_and_prize(&self) -> String {
        let night = self.night().and_then(|night| self.next_night(night));
        let night = night.unwrap_or_else(|| say!(self.render, "panel-night-off"));
        match self.settings.champion_role.map(role_mention) {
            Some(role) => format!("{night}\n{}", say!(self.render, "panel-champion", role)),
            None => night,
        }
    }

    fn next_night(&self, night: &Tournament) -> Option<String> {
        if night.has_begun() {
            return Some(format!("🏆 {}", say!(self.render, "refused-night-under-way")));
        }
        let name = facts::tournament_name(night.format.name.as_deref(), self.render);
        let time = date_and_time(night.schedule.as_ref()?.starts_at);
        Some(say!(self.render, "panel-night", name, channel = channel_link(night.channel), time))
    }

    fn list(&self, page: Page) -> String {
        let line = |field| {
            say!(self.render, "panel-setting", name = self.name(field), value = self.value(field))
        };
        listed_fields(page).map(line).collect::<Vec<_>>().join("\n")
    }

    fn value(&self, field: Field) -> String {
        let (settings, render) = (&self.settings, self.render);
        match field {
            Field::Roles => roles(settings).unwrap_or_else(|| say!(render, "who-everyone")),
            Field::Hosts => hosts(settings, render),
            Field::Looking => {
                settings.looking_role.map_or_else(|| on_or_off(false, render), role_mention)
            }
            Field::Season => settings.season().to_string(),
            _ => self
                .choices(field)
                .into_iter()
                .find(|it| it.is_chosen)
                .map(|it| it.label)
                .unwrap_or_default(),
        }
    }

    fn barred(&self) -> Option<String> {
        let name = |it: &Profile| name_or_mention(it.player, Some(&it.name));
        let more = (self.barred.len() > MAX_BARRED_NAMES).then(|| "…".to_owned());
        let names = with_commas(self.barred.iter().take(MAX_BARRED_NAMES).map(name).chain(more))?;
        Some(say!(self.render, "panel-barred", count = self.barred.len(), names))
    }

    fn person(&self, player: UserId) -> String {
        let (render, it) = (self.render, self.restrictions);
        let games = say!(render, if it.is_barred { "person-barred" } else { "person-plays" });
        let board =
            say!(render, if it.is_off_leaderboard { "person-unlisted" } else { "person-listed" });
        format!("{}\n{games}\n{board}", mention(player))
    }
}
