//! What a person can ask about one game, by a command or a button.

use super::button::GameButton;
use super::present::Presenter;
use super::together;
use super::views::{board, controls, describe, prompts};
use crate::discord::boards::Target;
use crate::discord::features::learn;
use crate::discord::http::View;
use crate::discord::interaction::{Handled, RequestContext};
use crate::lobby::{Committed, GameRequest, Opponent};
use crate::model::{Action, Game, GameId, Refusal};
use crate::rules::Side;
use crate::runtime::Caller;
use crate::services::blocks;
use crate::words::say;

/// One request, and the game that it is about.
pub struct SelectedGame<'a> {
    pub ctx: &'a RequestContext,
    /// Placed in the game's channel, which may be a thread of the request's.
    pub caller: Caller,
    pub id: GameId,

    pub presenter: &'a Presenter,
}

impl SelectedGame<'_> {
    /// Applies a typed action, and posts the board anew.
    pub async fn act(&self, action: Action) -> Handled {
        let change = self.ctx.lobby.act(self.caller, self.id, action).await?;
        self.presenter.present(self.ctx, change, Target::New).await
    }

    /// `/c4 board` posts the board again. It leads to it in a tournament, and where that cannot be done.
    pub async fn show_board(&self) -> Handled {
        let game = self.find().await?;
        let stays = game.terms.tournament.is_some() || game.place != self.ctx.caller.place;
        if stays && !game.awaits_board() {
            return self.send_copy(&game).await;
        }
        self.post_again(&game).await
    }

    pub async fn repost(&self) -> Handled {
        self.post_again(&self.find().await?).await
    }

    pub async fn show_current(&self) -> Handled {
        self.send_copy(&self.find().await?).await
    }

    pub async fn describe(&self) -> Handled {
        self.ctx.send(describe::describe(&self.find().await?, self.ctx.private)).await
    }

    pub async fn hint(&self) -> Handled {
        let game = self.find().await?;
        game.participant(self.caller.user).check_hint()?;
        let render = self.ctx.private.themed(game.theme());
        let moves = controls::moves_in_hint(&game);
        let posted = learn::hint(self.ctx, &game.position, moves, render).await?;
        self.presenter.note_hint(self.ctx, &game, posted).await;
        Ok(())
    }

    /// Starts a game against the computer on the board of an open challenge, which stays open.
    pub async fn play_computer(&self) -> Handled {
        let challenge = self.find().await?;
        challenge.participant(self.caller.user).check_own_open()?;
        if challenge.was_just_repeated(self.caller.interaction.created_at()) {
            return Ok(self.ctx.reply.defer_update().await?);
        }
        let usual = GameRequest::against_computer(challenge.variant());
        let request = GameRequest { is_balanced: challenge.terms.is_balanced(), ..usual };
        let change = self.ctx.lobby.start(self.caller, request).await?;
        self.presenter.present(self.ctx, change, Target::New).await
    }

    /// The game that a button under a finished one asks for.
    pub async fn follower(&self, button: GameButton) -> Handled<GameRequest> {
        let game = self.find().await?;
        Ok(match button {
            GameButton::Winner => GameRequest::to_winner(&game).ok_or(Refusal::OpponentDeleted)?,
            GameButton::Together => together::again(&game)?,
            _ => self.other_level(&game)?,
        })
    }

    /// The same board again, with the person moving first.
    fn other_level(&self, game: &Game) -> Result<GameRequest, Refusal> {
        game.side_of(self.caller.user).ok_or(Refusal::NotYourGame)?;
        let level = Some(game.scoring().level_to_offer().ok_or(Refusal::UnknownButton)?);
        let opponent = Opponent::Computer { level, side: Side::Yellow };
        Ok(GameRequest {
            opponent,
            is_balanced: game.terms.is_balanced(),
            ..GameRequest::against_computer(game.variant())
        })
    }

    pub async fn confirm_resignation(&self) -> Handled {
        let game = self.find().await?;
        game.participant(self.caller.user).playing_side()?;
        self.ctx.send(prompts::confirm_resignation(game.id, self.ctx.private)).await
    }

    /// Closes the question whether to resign. The game may have ended since it was asked.
    pub async fn play_on(&self) -> Handled {
        let key = if self.find().await?.is_live() { "answer-play-on" } else { "answer-too-late" };
        Ok(self.ctx.reply.update(&View::private(say!(self.ctx.private, key))).await?)
    }

    /// Turning pings off is the button of the private answer, which that then closes.
    pub async fn set_pings(&self, is_on: bool) -> Handled {
        self.ctx.lobby.act(self.caller, self.id, Action::Pings(is_on)).await?;
        let view = prompts::pings(self.id, is_on, self.ctx.private);
        if is_on { self.ctx.send(view).await } else { Ok(self.ctx.reply.update(&view).await?) }
    }

    /// Taking a block back is the button of the private answer, which that then closes.
    pub async fn set_blocked(&self, is_blocked: bool) -> Handled {
        let game = self.find().await?;
        blocks::set(self.ctx.runtime(), self.caller.user, &game, is_blocked).await?;
        if is_blocked {
            return self.ctx.send(prompts::blocked(game.id, self.ctx.private)).await;
        }
        Ok(self.ctx.reply.update(&View::private(say!(self.ctx.private, "unblocked"))).await?)
    }

    /// Posts the caller's board again. That also starts the computer's search, if nothing has.
    async fn post_again(&self, game: &Game) -> Handled {
        if game.side_of(self.caller.user).is_none() && !game.has_team() {
            return Err(Refusal::NotYourGame.into());
        }
        if game.awaits_board() {
            return Err(Refusal::BoardComing.into());
        }
        self.presenter.present(self.ctx, Committed::unchanged(game.key()), Target::New).await
    }

    async fn send_copy(&self, game: &Game) -> Handled {
        self.ctx.send(board::private_copy(game, self.ctx.private)).await
    }

    async fn find(&self) -> Handled<Game> {
        Ok(self.ctx.lobby.find(self.caller, self.id).await?)
    }
}
