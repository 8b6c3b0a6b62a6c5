//! The ids of the controls with which a host changes a tournament: `manage:ID:FIELD`.

use std::fmt;

use crate::model::{TournamentId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control(pub TournamentId, pub Field);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    /// Only shows the page.
    Show,
    Format,
    Clock,
    Board,
    /// Asks whether to remove the person who is picked. The next is the answer.
    Person,
    #[strum(disabled)]
    Remove(UserId),
}

impl Control {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        match *parts {
            ["manage", id, "remove", user] => {
                Some(Self(id.parse().ok()?, Field::Remove(user.parse().ok()?)))
            }
            ["manage", id, field] => Some(Self(id.parse().ok()?, field.parse().ok()?)),
            _ => None,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(id, Field::Remove(user)) => write!(f, "manage:{id}:remove:{}", user.0),
            Self(id, field) => write!(f, "manage:{id}:{}", <&str>::from(field)),
        }
    }
}

#[test]
fn ids_already_posted_keep_their_meaning() {
    let control = |field| Control(TournamentId(0xab), field);
    let cases = [
        ("1:open:manage:ab:show", control(Field::Show)),
        ("1:manage:ab:clock", control(Field::Clock)),
        ("1:manage:ab:remove:5", control(Field::Remove("5".parse().unwrap()))),
    ];
    crate::discord::render::assert_ids(Control::parse, cases);
}
