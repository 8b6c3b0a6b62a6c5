//! The commands and buttons of tournaments.

use super::dispatch::{Failure, Visit};
use super::view::{self, View};
use crate::game::tournament::{Format, Stage, TournamentAction};
use crate::game::{GameId, GameKey, Refusal, TimeControl, Tournament};
use crate::lobby::Rebuff;

/// What a `/c4 tournament` command asks for.
#[derive(Clone)]
pub enum Order {
    Create { name: Option<String>, rounds: Option<u8>, time_control: Option<TimeControl> },
    Standings,
    Take(TournamentAction),
}

impl Visit<'_> {
    /// Does what a `/c4 tournament` command asks.
    pub async fn order(&self, order: Order) -> Result<(), Failure> {
        let (lobby, asker) = (&self.bot.lobby, self.asker);
        match order {
            Order::Create { name, rounds, time_control } => {
                self.settings.check_can_host(&self.rights.member).and(self.rights.may_post)?;
                let format = Format {
                    name,
                    rounds,
                    time_control: time_control.unwrap_or(self.settings.time_control),
                    language: asker.language,
                };
                self.post_card(&lobby.create_tournament(asker, format).await?).await
            }
            Order::Standings => match lobby.tournament(asker.place.channel, None).await? {
                open if open.stage == Stage::Open => self.post_card(&open).await,
                event => {
                    self.tell(view::standings(&event, asker.user, 0, false, self.public)).await
                }
            },
            Order::Take(step) => {
                let event = lobby.step(asker, self.rights.member.is_moderator, None, step).await?;
                self.tell(view::step_taken(&event, asker, step, [self.public, self.voice])).await
            }
        }
    }

    /// Does what a button on a card says, and shows the card as it is once earlier sends are done.
    ///
    /// A click that comes too late is refused, but still mends the card that invited it.
    pub async fn press_card(&self, id: GameId, step: TournamentAction) -> Result<(), Failure> {
        let (lobby, channel) = (&self.bot.lobby, self.asker.place.channel);
        let latest = async {
            let late =
                match lobby.step(self.asker, self.rights.member.is_moderator, Some(id), step).await
                {
                    Err(Rebuff::Refused(
                        late @ (Refusal::TournamentStarted | Refusal::TournamentOver),
                    )) => Err(late),
                    taken => Ok(taken.map(drop)?),
                };
            let screen = self.bot.screens.lock(GameKey { channel, id }).await;
            Ok((late, screen, lobby.tournament(channel, Some(id)).await?))
        };
        let (late, mut screen, event) = self.in_time(false, latest).await?;
        let card = self.bot.card(&event);
        self.reply.update(&card).await?;
        screen.card = Some(card.fingerprint()).filter(|_| event.card == self.clicked);
        Ok(late?)
    }

    /// Gives a private page of a tournament's standings.
    pub async fn standings(&self, id: GameId, page: u16) -> Result<View, Failure> {
        let event = self.bot.lobby.tournament(self.asker.place.channel, Some(id)).await?;
        Ok(view::standings(&event, self.asker.user, page, true, self.voice))
    }

    /// Posts a tournament's card, which becomes the one that is kept up to date.
    async fn post_card(&self, event: &Tournament) -> Result<(), Failure> {
        let view = self.bot.card(event);
        let card = self.reply.say(&view).await?.id;
        self.bot.screens.lock(GameKey { channel: event.channel, id: event.id }).await.card =
            Some(view.fingerprint());
        // A failure has been noted, and each click still updates this card.
        let _ = self
            .bot
            .lobby
            .amend_tournament(event.id, |event| Tournament { card, ..event.next_version() })
            .await;
        Ok(())
    }
}
