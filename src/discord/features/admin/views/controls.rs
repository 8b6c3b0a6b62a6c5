//! Each page's menus and buttons. A message holds five rows, and the tabs take one.

use serenity::all::{ButtonStyle, ChannelType, CreateActionRow};
use strum::VariantArray;

use crate::discord::features::admin::control::{Control, Field, Page, PersonAction, Screen};
use crate::discord::features::admin::panel::Panel;
use crate::discord::render::{Menu, button, in_new_message, item};
use crate::model::{ChannelId, Hosts, MAX_LIST_LEN, RoleId, UserId, fingerprint};
use crate::words::say;

const FOR_POSTS: &[ChannelType] = &[ChannelType::Text, ChannelType::News];
const FOR_GAMES: &[ChannelType] =
    &[ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Forum];

/// The settings of a page that has too many for a menu each.
pub fn listed_fields(page: Page) -> impl Iterator<Item = Field> {
    Field::VARIANTS
        .iter()
        .copied()
        .filter(move |&field| field.page() == page && field != Field::HostRole)
}

impl Panel {
    pub(super) fn name(&self, field: Field) -> String {
        say!(self.render, &format!("field-{field}"))
    }

    pub(super) fn rows(&self) -> Vec<CreateActionRow> {
        let of = |fields: &[Field]| fields.iter().map(|&field| self.control(field)).collect();
        match (self.screen, self.screen.page()) {
            (Screen::Person(player), _) => vec![self.actions(player)],
            (Screen::AskReset(player), _) => {
                vec![self.confirm(Control::Reset(player), "button-reset")]
            }
            (Screen::Field(asked @ (Field::Season | Field::NightOff)), _) => of(&[asked]),
            (_, Page::Games) => {
                let test = button(in_new_message(Control::Test), say!(self.render, "button-test"));
                vec![self.control(Field::Channels), CreateActionRow::Buttons(vec![test])]
            }
            (_, Page::Daily) if self.settings.daily.is_none() => of(&[Field::DailyChannel]),
            (_, Page::Daily) => of(&[Field::DailyChannel, Field::DailyHour, Field::DailyOff]),
            (_, Page::Night) if self.night().is_none() => of(&[Field::NightDay, Field::Champion]),
            (_, Page::Night) => {
                of(&[Field::NightDay, Field::NightHour, Field::NightChannel, Field::Champion])
            }
            (Screen::Field(Field::Hosts), page) => {
                vec![self.chooser(page), self.control(Field::Hosts), self.control(Field::HostRole)]
            }
            (Screen::Field(field), page) => vec![self.chooser(page), self.control(field)],
            (_, page @ Page::Players) => {
                vec![
                    self.chooser(page),
                    Menu::of_people(Control::ChoosePerson).row(say!(self.render, "pick-person")),
                ]
            }
            (_, page @ Page::Rules) => vec![self.chooser(page)],
        }
    }

    fn chooser(&self, page: Page) -> CreateActionRow {
        let items =
            listed_fields(page).map(|it| item(it, self.name(it), self.screen == Screen::Field(it)));
        Menu::of_items(Control::ChooseField, items).row(say!(self.render, "pick-setting"))
    }

    fn control(&self, field: Field) -> CreateActionRow {
        let (it, id) = (&self.settings, Control::Set(field, self.seen(field)));
        let menu = match field {
            Field::Channels => {
                self.channels(id, FOR_GAMES, it.channels.clone()).up_to(MAX_LIST_LEN)
            }
            Field::DailyChannel => self.channels(id, FOR_POSTS, it.daily.map(|post| post.channel)),
            Field::NightChannel => {
                self.channels(id, FOR_POSTS, self.night().map(|night| night.channel))
            }
            Field::Champion => self.roles(id, it.champion_role).up_to(1),
            Field::Roles => self.roles(id, it.roles.clone()).up_to(MAX_LIST_LEN),
            Field::HostRole => {
                self.roles(id, if let Hosts::Role(role) = it.hosts { Some(role) } else { None })
            }
            Field::Looking => self.roles(id, it.looking_role).up_to(1),
            Field::DailyOff => return CreateActionRow::Buttons(vec![button(id, self.name(field))]),
            Field::NightOff => return self.confirm(id, "button-yes-cancel"),
            Field::Season => return self.confirm(id, "button-new-season"),
            _ => Menu::of_items(
                id,
                self.choices(field).into_iter().map(|it| item(it.value, it.label, it.is_chosen)),
            ),
        };
        menu.row(self.name(field))
    }

    /// What another admin's change would make out of date.
    fn seen(&self, field: Field) -> u64 {
        match field {
            Field::Channels => fingerprint(self.settings.channels.iter().map(|it| it.0)),
            Field::Roles => fingerprint(self.settings.roles.iter().map(|it| it.0)),
            Field::Season => self.settings.season().into(),
            _ => 0,
        }
    }

    /// Discord may refuse a menu that starts with something picked that it could not offer.
    fn channels(
        &self,
        id: Control,
        kinds: &[ChannelType],
        chosen: impl IntoIterator<Item = ChannelId>,
    ) -> Menu {
        let is_offered =
            |&it: &ChannelId| self.survey.as_ref().is_none_or(|survey| survey.is_one_of(it, kinds));
        Menu::of_channels(id, kinds, &chosen.into_iter().filter(is_offered).collect::<Vec<_>>())
    }

    fn roles(&self, id: Control, chosen: impl IntoIterator<Item = RoleId>) -> Menu {
        let exists = |&it: &RoleId| {
            self.survey.as_ref().is_none_or(|survey| survey.guild.role(it).is_some())
        };
        Menu::of_roles(id, &chosen.into_iter().filter(exists).collect::<Vec<_>>())
    }

    /// These are in a menu, since a second tap would undo what a button had just done.
    fn actions(&self, player: UserId) -> CreateActionRow {
        let it = self.restrictions;
        let listing =
            if it.is_off_leaderboard { PersonAction::PutBack } else { PersonAction::TakeOff };
        let bar = if it.is_barred { PersonAction::Unbar } else { PersonAction::Bar };
        let items = [listing, bar, PersonAction::Reset]
            .map(|it| item(it, say!(self.render, &format!("action-{it}")), false));
        Menu::of_items(Control::Act(player), items).row(say!(self.render, "pick-action"))
    }

    fn confirm(&self, id: Control, label: &str) -> CreateActionRow {
        let yes = button(id, say!(self.render, label)).style(ButtonStyle::Danger);
        CreateActionRow::Buttons(vec![
            button(Control::No(self.screen.page()), say!(self.render, "button-no")),
            yes,
        ])
    }
}
