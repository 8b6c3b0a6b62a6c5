//! `/c4-admin` and `/c4 prefs`.

use serenity::all::CommandDataOptionValue as Value;
use strum::VariantArray;

use crate::discord::interaction::command::Options;
use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::view::{self, View};
use crate::model::{Edit, Hosts, PingLevel, Prefs, Refusal, Setting, Theme};
use crate::words::{Language, say};

/// What an admin asks for.
#[derive(Clone, Copy)]
pub enum Admin {
    Show,
    Set(Setting),
    /// Ask whether to end the season.
    AskSeason,
}

/// The preferences that a person has named.
#[derive(Clone, Copy)]
pub struct PrefsUpdate {
    shapes: Option<bool>,
    theme: Option<Theme>,
    pings: Option<PingLevel>,
    challenges: Option<bool>,
}

impl Options<'_> {
    /// Gives what a subcommand of `/c4-admin` asks for.
    pub fn admin(&self, name: &str) -> Result<Admin, Refusal> {
        Ok(Admin::Set(match name {
            "show" => return Ok(Admin::Show),
            "new-season" => return Ok(Admin::AskSeason),
            "channels" => Setting::Channels(
                self.edit(self.optional("channel", Value::as_channel_id).map(Into::into))?,
            ),
            "roles" => {
                Setting::Roles(self.edit(self.optional("role", Value::as_role_id).map(Into::into))?)
            }
            "games-per-channel" => Setting::MaxGames(self.number("count")?),
            "threads" => Setting::Threads(self.required("enabled", Value::as_bool)?),
            "default-clock" => Setting::TimeControl(self.time_control()?.unwrap_or_default()),
            "ratings" => Setting::Ratings(self.required("enabled", Value::as_bool)?),
            "cooldown" => Setting::Cooldown(self.number("seconds")?),
            "language" => Setting::Language(
                Some(self.required("language", Value::as_str)?)
                    .filter(|&code| code != "auto")
                    .map(Language::of),
            ),
            "tournament-hosts" => Setting::Hosts(self.hosts()?),
            _ => return Err(Refusal::UnknownCommand),
        }))
    }

    /// Gives the preferences that the options of `/c4 prefs` name.
    pub fn update(&self) -> Result<PrefsUpdate, Refusal> {
        Ok(PrefsUpdate {
            shapes: self.optional("shapes", Value::as_bool),
            theme: self.choice("theme", Theme::OFFERED.map(|theme| (theme.into(), theme)))?,
            pings: self
                .choice("pings", PingLevel::VARIANTS.iter().map(|&pings| (pings.into(), pings)))?,
            challenges: self.optional("challenges", Value::as_bool),
        })
    }

    /// Gives what the `action` option does to a list with an item.
    fn edit<T>(&self, item: Option<T>) -> Result<Edit<T>, Refusal> {
        match self.required("action", Value::as_str)? {
            "add" => item.map(Edit::Add).ok_or(Refusal::NameOne),
            "remove" => item.map(Edit::Remove).ok_or(Refusal::NameOne),
            "clear" => Ok(Edit::Clear),
            _ => Err(Refusal::UnknownCommand),
        }
    }

    /// Gives whom the `who` option names.
    fn hosts(&self) -> Result<Hosts, Refusal> {
        let plain = [Hosts::Everyone, Hosts::Moderators, Hosts::Managers]
            .map(|hosts| (hosts.into(), Some(hosts)));
        let role =
            ("role", self.optional("role", Value::as_role_id).map(|role| Hosts::Role(role.into())));
        self.choice("who", plain.into_iter().chain([role]))?.flatten().ok_or(Refusal::NameOne)
    }
}

impl RequestContext<'_> {
    /// Gives the answer to an admin. Discord hides the command from others, but a server can undo that.
    pub async fn administer(&self, asked: Admin) -> Result<View, Failure> {
        self.caller.installed_guild().ok_or(Refusal::ServersOnly)?;
        self.access.member.is_manager.then_some(()).ok_or(Refusal::NotManager)?;
        let lacks_threads = self.access.may_make_threads == Some(false);
        Ok(match asked {
            Admin::Show => view::settings(&self.settings, None, lacks_threads, self.render),
            Admin::AskSeason => view::confirm_season(self.settings.season(), self.render),
            Admin::Set(setting) => {
                let settings = self.bot.settings.change(self.caller, setting).await?;
                let key = if let Setting::EndSeason(_) = setting {
                    "season-started"
                } else {
                    "admin-saved"
                };
                view::settings(
                    &settings,
                    Some(say!(self.render, key, season = settings.season())),
                    lacks_threads,
                    self.render,
                )
            }
        })
    }

    /// Stores the asker's wishes, shows all their preferences, and then brings their games into line.
    pub async fn prefs(&self, update: PrefsUpdate) -> Result<(), Failure> {
        let granted = |prefs: Prefs| Prefs {
            shapes: update.shapes.unwrap_or(prefs.shapes),
            theme: update.theme.unwrap_or(prefs.theme),
            pings: update.pings.unwrap_or(prefs.pings),
            refuses_challenges: update
                .challenges
                .map_or(prefs.refuses_challenges, |welcome| !welcome),
        };
        let prefs = self.bot.settings.change_prefs(self.caller.user, granted).await?;
        let told = self.send(view::prefs(prefs, self.render)).await;
        // A failure has been noted. The preferences are stored, and hold from the next game.
        let _ = self.bot.settings.apply_prefs(self.caller.user).await;
        told
    }
}
