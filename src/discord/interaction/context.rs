//! One request: who sent it and from where, and the ways to answer it.

use std::pin::pin;
use std::sync::Arc;

use serenity::all::Interaction;

use super::access::{Access, HasCommands};
use super::failure::{Failure, Handled};
use super::fields::CommonFields;
use super::input::{Click, Input};
use crate::discord::http::{MISSING_PERMISSION, Reply, View};
use crate::discord::render::{
    Attachment, NotAttached, RenderContext, invite_link, link, refusals, without_commands,
};
use crate::lobby::Lobby;
use crate::model::{Game, GuildSettings, Place, Refusal, UserId};
use crate::picture::PictureError;
use crate::runtime::{Caller, QueuePlace, RequestError, Runtime};
use crate::services::guilds::Guilds;
use crate::services::settings::private_theme;
use crate::store::StoreError;
use crate::words::{Language, say};

pub struct RequestContext {
    pub lobby: Arc<Lobby>,
    pub reply: Reply,
    pub caller: Caller,
    /// The caller's display name.
    pub name: String,
    /// This bot's own user, once the gateway has named it.
    pub bot: Option<UserId>,
    pub access: Access,
    pub settings: Arc<GuildSettings>,
    /// For private messages: the caller's language.
    pub private: RenderContext,
    /// For public messages: the server's language.
    pub public: RenderContext,
}

impl RequestContext {
    /// `None` unless the interaction is a command or a click.
    pub fn new(
        interaction: &Interaction,
        reply: Reply,
        lobby: &Arc<Lobby>,
        guilds: &Guilds,
        bot: Option<UserId>,
    ) -> Option<Self> {
        let fields = CommonFields::of(interaction)?;
        let access = Access::of(&fields, guilds);
        let place =
            Place { guild: fields.guild.map(Into::into), channel: fields.channel_id.into() };
        let settings = lobby.runtime.settings.get(place.guild.filter(|_| !access.is_without_bot));
        let caller = Caller {
            user: fields.user.id.into(),
            place,
            interaction: fields.id.into(),
            language: settings
                .players_language
                .unwrap_or_else(|| likely_language(&fields, &access)),
            own_language: Language::find(fields.locale),
            reported_language: fields.guild_locale.map(Language::of).unwrap_or_default(),
            is_without_bot: access.is_without_bot,
            may_play: settings.check_can_play(&access.member, place.channel, access.parent),
            may_search: settings
                .check_can_search()
                .and(access.check_can_search(place.guild.is_none())),
        };
        let private = RenderContext::new(Language::of(fields.locale));
        let public = RenderContext::new(settings.language.unwrap_or(caller.language));
        let reply = reply.forced_private(access.is_forced_private);
        let name = fields.display_name().to_owned();
        Some(Self {
            lobby: Arc::clone(lobby),
            reply,
            caller,
            name,
            bot,
            access,
            settings,
            private,
            public,
        })
    }

    pub fn runtime(&self) -> &Runtime {
        &self.lobby.runtime
    }

    /// Discord hides `/c4-admin` from everyone else, but a server can undo that.
    pub fn check_manager(&self) -> Result<(), Refusal> {
        self.caller.installed_guild().ok_or(Refusal::ServersOnly)?;
        if !self.access.member.is_manager {
            return Err(Refusal::NotManager);
        }
        Ok(())
    }

    /// Answers with a new message.
    pub async fn send(&self, view: View) -> Handled {
        Ok(self.reply.send(&view).await.map(drop)?)
    }

    /// Answers a click: in a new message if its id says so, and else in the clicked one.
    pub async fn show(&self, click: &Click<'_>, view: View) -> Handled {
        if click.id.opens { self.send(view).await } else { Ok(self.reply.update(&view).await?) }
    }

    /// Does the work for a click, and acknowledges it meanwhile if that is slow.
    pub async fn defer_if_slow<T>(
        &self,
        opens: bool,
        work: impl Future<Output = Result<T, Failure>>,
    ) -> Handled<T> {
        let mut work = pin!(work);
        if let Ok(done) = tokio::time::timeout_at(self.reply.defer_at(), &mut work).await {
            return done;
        }
        let defer = async {
            if opens { self.reply.defer(true).await } else { self.reply.defer_update().await }
        };
        let (deferred, done) = tokio::join!(defer, work);
        deferred?;
        done
    }

    pub async fn draw(
        &self,

        place: QueuePlace,
        job: impl FnOnce() -> Result<Vec<u8>, PictureError> + Send + 'static,
    ) -> Attachment {
        self.make_file(place, || job().inspect_err(|error| tracing::error!("{error}")).ok()).await
    }

    /// Has a worker make a file, if one of that size can be attached here.
    pub async fn make_file(
        &self,

        place: QueuePlace,
        job: impl FnOnce() -> Option<Vec<u8>> + Send + 'static,
    ) -> Attachment {
        let limit = self.access.upload_limit.ok_or_else(|| self.may_not_attach())?;
        let bytes = self.runtime().workers.make_file(place, job).await.flatten();
        bytes.filter(|bytes| bytes.len() <= limit).ok_or(NotAttached::Failed)
    }

    /// Answers with a file, or without it if Discord turns the file down.
    pub async fn send_with_file(
        &self,
        file: Attachment,
        view: impl Fn(Attachment) -> View,
    ) -> Handled {
        let has_file = file.is_ok();
        match self.reply.send(&view(file)).await {
            Err(error) if has_file && error.is_refusal() => {
                tracing::warn!("a picture was refused: {error}");
                let is_barred = error.has_code(&[MISSING_PERMISSION]);
                let why = if is_barred { self.may_not_attach() } else { NotAttached::Failed };
                self.send(view(Err(why))).await
            }
            sent => Ok(sent.map(drop)?),
        }
    }

    /// For a board that only the caller sees, which has the pieces that they prefer.
    pub async fn own_render(&self) -> RenderContext {
        self.private.themed(private_theme(self.runtime(), self.caller.user).await)
    }

    /// For a private message, which everyone sees after all if it replaces a public placeholder.
    pub fn next_render(&self) -> RenderContext {
        if self.reply.has_public_placeholder() { self.public } else { self.private }
    }

    /// Says privately why nothing changed. A duplicate has had its answer, and gets none.
    pub async fn explain(&self, error: RequestError) -> Handled {
        let key = match error {
            RequestError::Duplicate => {
                self.reply.close();
                return Ok(());
            }
            RequestError::Refused(refusal) | RequestError::RefusedIn { refusal, .. } => {
                return self.refuse(refusal, None).await;
            }
            RequestError::WhichGame(_) => return self.refuse(Refusal::UnknownCommand, None).await,
            RequestError::EngineFailed => "fault",
            RequestError::Fault(_) => "fault-database",
        };
        self.send(View::private(say!(self.next_render(), key))).await
    }

    /// The same for a command or a click, where an unknown button leads to the present page.
    pub async fn explain_input(&self, input: &Input<'_>, error: RequestError) -> Handled {
        match (input, error) {
            (Input::Click(click), RequestError::Refused(Refusal::UnknownButton)) => {
                self.refuse_button(click, None).await
            }
            (_, error) => self.explain(error).await,
        }
    }

    /// Says that `what` ("move" or "other") was not saved, or may not have been.
    pub async fn explain_unsaved(&self, error: &StoreError, what: &str) -> Handled {
        let is_unconfirmed = matches!(error, StoreError::Unconfirmed(_));
        let key = if is_unconfirmed { "fault-unconfirmed" } else { "fault-unsaved" };
        self.send(View::private(say!(self.next_render(), key, what))).await
    }

    /// Leaves out any advice to type a command, if the caller has none.
    pub fn for_caller(&self, text: String) -> String {
        match self.access.has_commands {
            HasCommands::Everyone | HasCommands::Caller => text,
            HasCommands::SomeoneElse => without_commands(&text),
        }
    }

    /// For a public message about the caller alone: their own language, unless an admin chose one.
    pub fn public_about_caller(&self) -> RenderContext {
        self.settings.language.or(self.caller.own_language).map_or(self.public, RenderContext::new)
    }

    /// Gives the reason for a refusal, and a link to the board of any game.
    pub async fn refuse(&self, refusal: Refusal, game: Option<&Game>) -> Handled {
        self.send(self.refusal(self.reason(refusal), game)).await
    }

    pub fn reason(&self, refusal: Refusal) -> String {
        let render = self.next_render();
        let here = self.caller.place.channel;
        let needs_bot = matches!(refusal, Refusal::ServersOnly | Refusal::CannotBeRated);
        match self.access.to_invite.filter(|_| needs_bot) {
            Some(application) => say!(render, "add-me", link = invite_link(application)),
            None => refusals::reason(refusal, &self.settings, here, render),
        }
    }

    /// Answers a button that is unknown or no longer works. It names the command that opens the
    /// present page, and links to the board if the button's game still exists.
    pub async fn refuse_button(&self, click: &Click<'_>, game: Option<&Game>) -> Handled {
        let command = click.id.command();
        let reason = say!(self.next_render(), "refused-unknown-button", command);
        self.send(self.refusal(reason, game)).await
    }

    pub fn refusal(&self, reason: String, game: Option<&Game>) -> View {
        let mut lines = vec![self.for_caller(reason)];
        lines.extend(game.map(|game| say!(self.next_render(), "go-to-board", link = link(game))));
        View::private(lines.join("\n"))
    }

    /// Nobody can grant a permission to a bot that is not there.
    fn may_not_attach(&self) -> NotAttached {
        self.access.to_invite.map_or(NotAttached::NoPermission, NotAttached::NoBot)
    }
}

/// For a place whose players are not known yet. Discord reports English for most servers, whatever
/// they speak, so there the caller's is the better guess.
fn likely_language(fields: &CommonFields<'_>, access: &Access) -> Language {
    let reported = fields.guild_locale.map(Language::of);
    let trusted = reported.filter(|&it| it != Language::default() || access.is_without_bot);
    trusted.unwrap_or_else(|| Language::of(fields.locale))
}
