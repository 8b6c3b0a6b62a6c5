//! The panel's pages, and the ids of its buttons and menus.

use std::fmt;

use strum::{Display, EnumString, VariantArray};

use crate::model::UserId;

/// Its tab is labelled `button-tab-PAGE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    Games,
    Daily,
    Night,
    Players,
    Rules,
}

/// What one control changes. It is named by the message `field-FIELD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Channels,
    DailyChannel,
    DailyHour,
    DailyOff,
    NightDay,
    NightHour,
    NightChannel,
    NightOff,
    Champion,
    Roles,
    Hosts,
    HostRole,
    Looking,
    Season,
    Threads,
    Clock,
    Ratings,
    CrossServer,
    Language,
    MaxGames,
    Cooldown,
}

/// What can be done to one person. It is named by the message `action-ACTION`.
#[derive(Clone, Copy, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PersonAction {
    TakeOff,
    PutBack,
    Bar,
    Unbar,
    Reset,
}

/// What the panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Page(Page),
    /// A field's page, with its controls open.
    Field(Field),
    Person(UserId),
    AskReset(UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Show(Page),
    ChooseField,
    /// The number stands for the list or the season that the admin saw.
    Set(Field, u64),
    ChoosePerson,
    Act(UserId),
    Reset(UserId),
    /// The same as its tab, but no two controls in a message may share an id.
    No(Page),
    Test,
}

impl Field {
    pub fn page(self) -> Page {
        match self {
            Self::Channels => Page::Games,
            Self::DailyChannel | Self::DailyHour | Self::DailyOff => Page::Daily,
            Self::NightDay
            | Self::NightHour
            | Self::NightChannel
            | Self::NightOff
            | Self::Champion => Page::Night,
            Self::Roles | Self::Hosts | Self::HostRole | Self::Looking | Self::Season => {
                Page::Players
            }
            _ => Page::Rules,
        }
    }
}

impl Screen {
    pub fn page(self) -> Page {
        match self {
            Self::Page(page) => page,
            Self::Field(field) => field.page(),
            Self::Person(_) | Self::AskReset(_) => Page::Players,
        }
    }
}

impl Control {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts.strip_prefix(&["admin"])? {
            ["field"] => Self::ChooseField,
            ["set", field, seen] => Self::Set(field.parse().ok()?, seen.parse().ok()?),
            ["person"] => Self::ChoosePerson,
            ["act", player] => Self::Act(player.parse().ok()?),
            ["reset", player] => Self::Reset(player.parse().ok()?),
            ["no", page] => Self::No(page.parse().ok()?),
            ["test"] => Self::Test,
            [page] => Self::Show(page.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Show(page) => write!(f, "admin:{page}"),
            Self::ChooseField => write!(f, "admin:field"),
            Self::Set(field, seen) => write!(f, "admin:set:{field}:{seen}"),
            Self::ChoosePerson => write!(f, "admin:person"),
            Self::Act(player) => write!(f, "admin:act:{}", player.0),
            Self::Reset(player) => write!(f, "admin:reset:{}", player.0),
            Self::No(page) => write!(f, "admin:no:{page}"),
            Self::Test => write!(f, "admin:test"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::render::assert_ids;

    #[test]
    fn ids_keep_their_meaning() {
        let player = "7".parse().unwrap();
        let cases = [
            ("1:open:admin:games", Control::Show(Page::Games)),
            ("1:admin:field", Control::ChooseField),
            ("1:admin:set:night-day:0", Control::Set(Field::NightDay, 0)),
            ("1:admin:person", Control::ChoosePerson),
            ("1:admin:act:7", Control::Act(player)),
            ("1:admin:reset:7", Control::Reset(player)),
            ("1:open:admin:test", Control::Test),
        ];
        assert_ids(Control::parse, cases);
    }
}
