//! What Discord says about the bot's application. Asking does not put the bot online.

use std::io;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use serenity::all::{ApplicationId, CreateAttachment, GuildId};
use serenity::http::Route;

use super::finding::{Finding, Verdict};
use super::proxy;
use crate::config::{Settings, web_address};
use crate::discord::gateway::error::RunError;
use crate::discord::gateway::shards::{Gateway, fetch};
use crate::discord::http::{Call, Rest};
use crate::discord::render::{BOT_PERMISSIONS, HostLinks, invite_link};
use crate::picture;
use crate::words::{Words, say};

/// Discord's two integration types, as keys of `integration_types_config`.
const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

pub struct Application {
    rest: Arc<Rest>,
    info: ApplicationInfo,
}

#[derive(Deserialize)]
struct ApplicationInfo {
    id: ApplicationId,
    name: String,
    icon: Option<String>,
    description: Option<String>,
    privacy_policy_url: Option<String>,
    terms_of_service_url: Option<String>,
    interactions_endpoint_url: Option<String>,
    custom_install_url: Option<String>,
    integration_types_config: Option<Map<String, Value>>,
}

impl Application {
    pub async fn fetch(settings: &Settings) -> Result<Self, RunError> {
        let rest = Rest::new(&settings.token, settings.api_url.clone());
        Self::fetch_with(rest.map_err(io::Error::other)?).await
    }

    pub(super) async fn fetch_with(rest: Arc<Rest>) -> Result<Self, RunError> {
        let body = fetch(&rest, Route::Oauth2ApplicationCurrent).await?.body;
        let info = ApplicationInfo::deserialize(&body);
        let info = info.map_err(|_| RunError::NotDiscord(rest.destination()))?;
        Ok(Self { rest, info })
    }

    pub fn id(&self) -> ApplicationId {
        self.info.id
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.info.id)
    }

    pub fn links(&self, settings: &Settings) -> HostLinks {
        HostLinks {
            privacy: self.info.privacy_policy_url.as_deref().and_then(web_address),
            terms: self.info.terms_of_service_url.as_deref().and_then(web_address),
            report: settings.report_url.clone(),
        }
    }

    /// Discord's terms ask for both.
    pub fn link_findings(&self, settings: &Settings) -> [Finding; 2] {
        let links = self.links(settings);
        let no_policy = "There is none, and Discord's terms ask for one. Publish docs/privacy.md, and give its address as the Privacy Policy URL at https://discord.com/developers/applications.";
        let no_report = "Players have no way to report a problem, and Discord's terms ask for one. Set C4_REPORT_URL to a support server's invite, or any page that reaches you.";
        [("Privacy policy", &links.privacy, no_policy), ("Reports", &links.report, no_report)].map(
            |(name, url, advice)| match url {
                Some(_) => Finding::ok(name, "linked from /c4 help and /c4 privacy"),
                None => Finding { name, verdict: Verdict::Warning(advice.to_owned()) },
            },
        )
    }

    /// What the application has none of: "an icon", "a description", both or neither.
    pub fn missing_from_profile(&self) -> Vec<&'static str> {
        let parts = [("an icon", &self.info.icon), ("a description", &self.info.description)];
        parts.into_iter().filter(|it| is_blank(it.1.as_deref())).map(|(name, _)| name).collect()
    }

    /// Fills in what is missing, and leaves the rest.
    pub async fn complete_profile(&self) -> Result<(), RunError> {
        let mut change = json!({});
        if is_blank(self.info.icon.as_deref()) {
            let png = picture::icon().map_err(io::Error::other)?;
            change["icon"] = json!(CreateAttachment::bytes(png, "icon.png").to_base64());
        }
        if is_blank(self.info.description.as_deref()) {
            change["description"] = json!(say!(Words::english(), "application-description"));
        }
        self.rest.edit_application(&change).await.map_err(RunError::Profile)
    }

    /// Whether the application has an Add App button that would add the commands and no bot.
    pub fn lacks_bot_scope(&self) -> bool {
        let install = self.install(SERVER_INSTALL);
        let scopes = install.and_then(|it| it["oauth2_install_params"]["scopes"].as_array());
        is_blank(self.info.custom_install_url.as_deref())
            && scopes.is_some_and(|scopes| !scopes.contains(&json!("bot")))
    }

    /// Has the Add App button do what the invite link does. Every other install setting is kept.
    pub async fn add_bot_scope(&self) -> Result<(), RunError> {
        let mut config = Value::from(self.info.integration_types_config.clone());
        let params = &mut config[SERVER_INSTALL]["oauth2_install_params"];
        params["permissions"] = json!(BOT_PERMISSIONS.bits().to_string());
        if let Some(scopes) = params["scopes"].as_array_mut() {
            scopes.push(json!("bot"));
        }
        let change = json!({ "integration_types_config": config });
        self.rest.edit_application(&change).await.map_err(RunError::BotScope)
    }

    /// Whether the bot could connect, and with which shards.
    pub async fn gateway_findings(&self, settings: &Settings) -> Vec<Finding> {
        let gateway = Gateway::locate(&self.rest, settings.shards).await;
        let proxy = if let Ok(gateway) = &gateway { proxy::check(gateway).await } else { None };
        let shards = gateway.map(|gateway| format!("shards {}", gateway.shards));
        [Finding::of("Gateway", shards)].into_iter().chain(proxy).collect()
    }

    pub async fn findings(&self, settings: &Settings) -> Vec<Finding> {
        let mut findings = vec![Finding::of("Events", self.check_endpoint())];
        findings.extend(self.lacks_bot_scope().then(no_bot_scope));
        findings.push(match self.install(USER_INSTALL) {
            Some(_) => Finding::ok("User install", "on, so games work in any chat"),
            None => Finding::ok("User install", "off, so games work in servers and the bot's DMs"),
        });
        if let Some(guild) = settings.guild {
            findings
                .push(Finding { name: "Server", verdict: self.check_server(guild.into()).await });
        }
        findings
    }

    fn install(&self, kind: &str) -> Option<&Value> {
        self.info.integration_types_config.as_ref()?.get(kind)
    }

    fn check_endpoint(&self) -> Result<&'static str, RunError> {
        if !is_blank(self.info.interactions_endpoint_url.as_deref()) {
            return Err(RunError::HasEndpointUrl);
        }
        Ok("no interactions endpoint URL diverts them")
    }

    async fn check_server(&self, guild_id: GuildId) -> Verdict {
        let commands = Call::get(Route::GuildCommands { application_id: self.info.id, guild_id });
        match self.rest.call(commands).await {
            Ok(_) => Verdict::Ok("commands can be registered there".to_owned()),
            Err(error) if error.is_out_of_reach() => {
                Verdict::Failed(RunError::NotInServer { link: self.invite_link() })
            }
            Err(error) => Verdict::Warning(format!("It could not be checked: {error}.")),
        }
    }
}

pub(super) fn has_user_install(application: &Value) -> bool {
    application["integration_types_config"].get(USER_INSTALL).is_some()
}

fn no_bot_scope() -> Finding {
    let advice = "The bot scope is missing, so that button adds the commands and no bot. Use the invite link, or add the scope under Installation at https://discord.com/developers/applications.";
    Finding { name: "Add App", verdict: Verdict::Warning(advice.to_owned()) }
}

fn is_blank(url: Option<&str>) -> bool {
    url.is_none_or(str::is_empty)
}
