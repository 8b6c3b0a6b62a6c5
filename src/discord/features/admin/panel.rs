//! All that the panel shows. It is read afresh for each press, so a panel keeps nothing.

use std::sync::Arc;
use std::time::Duration;

use super::control::{Page, Screen};
use super::survey::Survey;
use crate::discord::interaction::RequestContext;
use crate::discord::render::RenderContext;
use crate::model::{
    ChannelId, GuildId, GuildSettings, Profile, Restrictions, Timestamp, Tournament,
};
use crate::services::tournaments::night::{all_series, night_among};
use crate::store::{Activity, StoreError};

const WEEK: Duration = Duration::from_hours(7 * 24);

pub struct Panel {
    pub screen: Screen,
    pub settings: Arc<GuildSettings>,
    pub series: Vec<Tournament>,
    pub survey: Option<Survey>,
    pub here: ChannelId,
    pub now: Timestamp,
    pub render: RenderContext,
    /// Each of these is read only for the screen that shows it.
    pub week: Activity,
    pub barred: Vec<Profile>,
    pub restrictions: Restrictions,
}

impl Panel {
    pub async fn read(
        ctx: &RequestContext,
        guild: GuildId,
        screen: Screen,
        survey: Option<Survey>,
    ) -> Result<Self, StoreError> {
        let (runtime, store) = (ctx.runtime(), ctx.runtime().store());
        let mut panel = Self {
            screen,
            settings: runtime.settings.get(Some(guild)),
            series: all_series(runtime, guild).await?,
            survey,
            here: ctx.caller.place.channel,
            now: runtime.now(),
            render: ctx.private,
            week: Activity::default(),
            barred: Vec::new(),
            restrictions: Restrictions::default(),
        };
        match (screen, screen.page()) {
            (Screen::Person(player), _) => {
                panel.restrictions = store.restrictions(guild, player).await?;
            }
            (_, Page::Players) => panel.barred = store.barred_players(guild).await?,
            (_, Page::Games) => {
                panel.week = store.activity_in(guild, panel.now.minus(WEEK)).await?;
            }
            _ => {}
        }
        Ok(panel)
    }

    pub fn night(&self) -> Option<&Tournament> {
        night_among(&self.series)
    }
}
