//! The ids `privacy:...`: the question before a person's data is deleted, and its two answers.

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", prefix = "privacy:")]
pub enum PrivacyButton {
    Ask,
    Keep,
    Confirm,
}

impl PrivacyButton {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        if let ["privacy", name] = *parts { name.parse().ok() } else { None }
    }
}
