//! The commands and buttons of tournaments.

use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::view::{self, View};
use crate::model::tournament::{Format, Stage, TournamentAction};
use crate::model::{Refusal, TimeControl, Tournament, TournamentId};
use crate::runtime::RequestError;

/// What a `/c4 tournament` command asks for.
#[derive(Clone)]
pub enum Order {
    Create { name: Option<String>, rounds: Option<u8>, time_control: Option<TimeControl> },
    Standings,
    Take(TournamentAction),
}

impl RequestContext<'_> {
    /// Does what a `/c4 tournament` command asks.
    pub async fn order(&self, order: Order) -> Result<(), Failure> {
        let (tournaments, caller) = (&self.bot.tournaments, self.caller);
        match order {
            Order::Create { name, rounds, time_control } => {
                self.settings.check_can_host(&self.access.member).and(self.access.may_post)?;
                let format = Format {
                    name,
                    rounds,
                    time_control: time_control.unwrap_or(self.settings.time_control),
                    language: caller.language,
                };
                self.post_card(&tournaments.create(caller, format).await?).await
            }
            Order::Standings => match tournaments.get(caller.place.channel, None).await? {
                open if open.stage == Stage::Open => self.post_card(&open).await,
                event => {
                    self.send(view::standings(&event, caller.user, 0, false, self.public)).await
                }
            },
            Order::Take(step) => {
                let event =
                    tournaments.act(caller, self.access.member.is_moderator, None, step).await?;
                self.send(view::step_taken(&event, caller, step, [self.public, self.render])).await
            }
        }
    }

    /// Does what a button on a card says, and shows the card as it is once earlier sends are done.
    ///
    /// A click that comes too late is refused, but still mends the card that invited it.
    pub async fn press_card(
        &self,
        id: TournamentId,
        step: TournamentAction,
    ) -> Result<(), Failure> {
        let (tournaments, channel) = (&self.bot.tournaments, self.caller.place.channel);
        let latest = async {
            let late = match tournaments
                .act(self.caller, self.access.member.is_moderator, Some(id), step)
                .await
            {
                Err(RequestError::Refused(
                    late @ (Refusal::TournamentStarted | Refusal::TournamentOver),
                )) => Err(late),
                taken => Ok(taken.map(drop)?),
            };
            let state = self.bot.cards.lock(id).await;
            Ok((late, state, tournaments.get(channel, Some(id)).await?))
        };
        let (late, mut state, event) = self.in_time(false, latest).await?;
        let card = self.bot.card(&event);
        self.reply.update(&card).await?;
        *state = Some(card.fingerprint()).filter(|_| event.card == self.clicked);
        Ok(late?)
    }

    /// Gives a private page of a tournament's standings.
    pub async fn standings(&self, id: TournamentId, page: u16) -> Result<View, Failure> {
        let event = self.bot.tournaments.get(self.caller.place.channel, Some(id)).await?;
        Ok(view::standings(&event, self.caller.user, page, true, self.render))
    }

    /// Posts a tournament's card, which becomes the one that is kept up to date.
    async fn post_card(&self, event: &Tournament) -> Result<(), Failure> {
        let view = self.bot.card(event);
        let card = self.reply.say(&view).await?.id;
        *self.bot.cards.lock(event.id).await = Some(view.fingerprint());
        // A failure has been noted, and each click still updates this card.
        let _ = self
            .bot
            .tournaments
            .update(event.id, |event| Tournament { card, ..event.next_version() })
            .await;
        Ok(())
    }
}
