//! Playing a game: starting it, moving, offers, and every button under its board.

mod button;
mod commands;
mod explain;
mod hints;
mod new_game;
mod open;
mod pinger;
mod present;
mod selected;
mod threads;
mod together;
mod typed;
mod views;

pub use button::GameButton;
pub use new_game::NewGame;
pub use pinger::Pinger;
pub use threads::archive_thread;
pub use together::repost_board;
pub use views::board::playable_copy;
pub use views::controls::own_boards_button;

use std::sync::Arc;

use serenity::async_trait;

use crate::discord::boards::{BoardViews, Target};
use crate::discord::features::{Shared, learn};
use crate::discord::interaction::{
    Click, Command, Failure, Feature, Handled, Input, RecentTaps, RequestContext, Resolved,
    Subcommands, Value,
};
use crate::lobby::GameRequest;
use crate::model::{Action, Game, GameKey, Place, Refusal};
use crate::runtime::{Caller, RequestError};
use crate::services::reviews::PastGameSelector;
use crate::services::selector::{self, Selection};
use button::GameClick;
use explain::Explainer;
use present::Presenter;
use selected::SelectedGame;
use threads::{ThreadStart, ThreadStarts};
use typed::{Typed, Verb};

pub const BOARD_VIEWS: BoardViews =
    BoardViews { board: views::board::board, superseded: views::board::superseded };

pub struct PlayFeature {
    shared: Shared,
    presenter: Presenter,
    starts: ThreadStarts,
    starting_taps: RecentTaps,
}

#[async_trait]
impl Feature for PlayFeature {
    fn subcommands(&self) -> Subcommands {
        commands::define()
    }

    async fn on_command(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let name = match command.path[..] {
            [name @ ("start" | "open" | "computer" | "together")] => name,
            ["user", commands::CHALLENGE] => "start",
            _ => return self.on_typed(ctx, command).await,
        };
        self.start(ctx, commands::game_request(ctx, name, command)?, command.people).await
    }

    async fn on_click(&self, ctx: &RequestContext, click: &Click<'_>) -> Handled {
        let Some((id, _)) = click.id.game() else {
            let request = click.button(NewGame::parse)?.request(ctx, click)?;
            return self.start_once(ctx, request, click).await;
        };
        let click = GameClick::parse(ctx, click).ok_or(Refusal::UnknownButton)?;
        if self.is_second_tap(ctx, &click) {
            return Ok(ctx.reply.defer_update().await?);
        }
        let caller = Caller { place: pick(ctx, &click).await?, ..ctx.caller };
        let game = SelectedGame { ctx, caller, id, presenter: &self.presenter };
        match click.button {
            GameButton::Review => learn::review(ctx, PastGameSelector::Game(id)).await,
            GameButton::Replay => learn::replay(ctx, PastGameSelector::Game(id)).await,
            GameButton::More => {
                self.shared.boards.repair(&ctx.reply, click.game, click.click).await?;
                ctx.send(views::prompts::more(id, ctx.private)).await
            }
            GameButton::PingsOn => game.set_pings(true).await,
            GameButton::PingsOff => game.set_pings(false).await,
            GameButton::Current => game.show_current().await,
            GameButton::Describe => game.describe().await,
            GameButton::Repost => game.repost().await,
            GameButton::Hint => game.hint().await,
            GameButton::Resign => game.confirm_resignation().await,
            GameButton::PlayOn => game.play_on().await,
            GameButton::Block => game.set_blocked(true).await,
            GameButton::Unblock => game.set_blocked(false).await,
            GameButton::PlayComputer => game.play_computer().await,
            GameButton::OtherLevel | GameButton::Winner | GameButton::Together => {
                self.start_once(ctx, game.follower(click.button).await?, click.click).await
            }
            GameButton::Stop if !ctx.access.member.is_moderator => {
                Err(Refusal::NotModerator.into())
            }
            _ => self.act_on_click(ctx, caller, &click).await,
        }
    }

    fn opens_message(&self, ctx: &RequestContext, click: &Click<'_>) -> bool {
        GameClick::parse(ctx, click).is_some_and(|click| click.button.opens_message())
    }

    async fn explain(&self, ctx: &RequestContext, input: &Input<'_>, why: RequestError) -> Handled {
        Explainer::new(ctx, &self.shared.boards, input).explain(input, why).await
    }
}

impl PlayFeature {
    pub fn new(shared: &Shared, pinger: Arc<Pinger>) -> Self {
        let presenter = Presenter::new(shared, pinger);
        Self {
            shared: shared.clone(),
            presenter,
            starts: ThreadStarts::new(),
            starting_taps: RecentTaps::default(),
        }
    }

    fn is_second_tap(&self, ctx: &RequestContext, click: &GameClick<'_>) -> bool {
        // A new board may have any button where the one that started it was.
        if self.starting_taps.has(ctx, ctx.caller.place.channel) {
            return true;
        }
        if click.button == GameButton::PlayComputer {
            return !self.starting_taps.add(ctx, click.click.message);
        }
        if self.presenter.hints.taps_for_board.has(ctx, click.click.message) {
            return true;
        }
        let now = ctx.caller.interaction.created_at();
        let has_just_ended = |game: Game| game.participant(ctx.caller.user).has_just_ended(now);
        click.button.follows_game() && ctx.lobby.cached(click.game).is_some_and(has_just_ended)
    }

    /// Starts a game from a button or a menu, unless this is a second tap on it.
    async fn start_once(
        &self,
        ctx: &RequestContext,
        request: GameRequest,
        click: &Click<'_>,
    ) -> Handled {
        if !self.starting_taps.add(ctx, ctx.caller.place.channel) {
            return Ok(ctx.reply.defer_update().await?);
        }
        Box::pin(self.start(ctx, GameRequest { is_from_button: false, ..request }, click.people))
            .await
    }

    async fn start(
        &self,
        ctx: &RequestContext,
        request: GameRequest,
        people: Resolved<'_>,
    ) -> Handled {
        if ctx.access.is_forced_private && request.is_challenge() {
            return Err(Refusal::BoardWouldBePrivate.into());
        }
        // A button that names the opponent comes with no roles. Theirs are checked as they accept.
        let invitee = request.invitee().filter(|&user| people.name_of(user).is_some());
        let roles = invitee.map(|user| people.roles_of(user, ctx.caller.place.guild));
        if ctx.caller.may_play.is_ok() && roles.is_some_and(|it| !ctx.settings.allows_roles(&it)) {
            return Err(Refusal::OpponentNeedsRole.into());
        }
        let game = self.begin(ctx, request, people).await?;
        if !request.is_open() {
            return Ok(());
        }
        self.follow_up_open(ctx, game).await
    }

    async fn begin(
        &self,
        ctx: &RequestContext,
        request: GameRequest,
        people: Resolved<'_>,
    ) -> Handled<GameKey> {
        if ctx.settings.threads
            && ctx.access.may_make_threads == Some(true)
            && !request.is_together()
        {
            let names = threads::names(ctx, request.invitee(), people).await;
            let Self { shared, presenter, starts, .. } = self;
            return ThreadStart { ctx, request, names, shared, presenter, starts }.run().await;
        }
        let change = ctx.lobby.start(ctx.caller, request).await?;
        let game = change.game;
        self.presenter.present(ctx, change, Target::New).await.map(|()| game)
    }

    /// Advertises an open challenge that is still waiting, or names the thread of one that is not.
    async fn follow_up_open(&self, ctx: &RequestContext, key: GameKey) -> Handled {
        let shared = &self.shared;
        match shared.lobby.cached(key) {
            Some(game) if game.is_open() => return open::advertise(&shared.rest, ctx, &game).await,
            Some(game) if game.seats.people().is_some() => threads::rename(shared, ctx, key).await,
            _ => None,
        };
        Ok(())
    }

    /// Carries out a command in the game that it means.
    async fn on_typed(&self, ctx: &RequestContext, command: &Command<'_>) -> Handled {
        let typed = Typed::parse(command).ok_or(Failure::NoHandler)?;
        let Selection { game, all } = self.select(ctx, typed, command).await?;
        if typed.check_kind(&game).is_err() {
            return Err(RequestError::WhichGame(all).into());
        }
        let caller = Caller { place: game.place, ..ctx.caller };
        let selected = SelectedGame { ctx, caller, id: game.id, presenter: &self.presenter };
        match typed.run(&selected, &game).await {
            Err(Failure::Request(RequestError::Refused(refusal))) => {
                let needs_link = all.len() > 1 || game.place != ctx.caller.place;
                Err(RequestError::RefusedIn { refusal, game: game.key(), needs_link }.into())
            }
            handled => handled,
        }
    }

    async fn select(
        &self,
        ctx: &RequestContext,
        typed: Typed,
        command: &Command<'_>,
    ) -> Handled<Selection> {
        if typed.verb != Verb::Stop {
            self.starts.wait_for(ctx.caller.user).await;
            return Ok(selector::own(&ctx.lobby, ctx.caller, typed.intent()).await?);
        }
        if !ctx.access.member.is_moderator {
            return Err(Refusal::NotModerator.into());
        }
        let player = command.required("player", Value::as_user_id)?.into();
        Ok(selector::seat_of(ctx.runtime(), ctx.caller, player).await?)
    }

    async fn act_on_click(
        &self,
        ctx: &RequestContext,
        caller: Caller,
        click: &GameClick<'_>,
    ) -> Handled {
        let action = click.button.action().ok_or(Refusal::UnknownButton)?;
        let key = GameKey { channel: caller.place.channel, ..click.game };
        if matches!(action, Action::Play { .. }) && ctx.lobby.takes_votes(key, caller.user) {
            return Box::pin(together::vote_by_click(&self.shared, ctx, caller, click, action))
                .await;
        }
        let starts_game =
            matches!(action, Action::Rematch | Action::NextGame | Action::ChallengeAgain);
        if starts_game && ctx.access.is_forced_private && click.click.is_public {
            return Err(Refusal::BoardWouldBePrivate.into());
        }
        let change = ctx.lobby.act(caller, click.game.id, action).await?;
        let game = change.game;
        let is_repeat_of_open = action == Action::ChallengeAgain
            && ctx.lobby.cached(game).is_some_and(|game| game.is_open());
        let was_open = change.has_joined || is_repeat_of_open;
        self.presenter.present_click(ctx, change, click).await?;
        if !was_open {
            return Ok(());
        }
        Box::pin(self.follow_up_open(ctx, game)).await
    }
}

/// Returns where a click's game is. An answer to "which game?" may be for one in a thread, and
/// makes it the one that typed moves go to.
async fn pick(ctx: &RequestContext, click: &GameClick<'_>) -> Handled<Place> {
    if !click.is_choice {
        return Ok(ctx.caller.place);
    }
    let place = selector::locate(ctx.runtime(), ctx.caller.place, click.game.id).await?;
    if click.button != GameButton::Stop {
        Box::pin(ctx.lobby.pick(Caller { place, ..ctx.caller }, click.game.id)).await?;
    }
    Ok(place)
}
