//! What the asker and the bot may do where an interaction comes from.

use serenity::all::{ChannelType, Interaction, Member, PartialChannel, Permissions};

use crate::game::Refusal;

/// The permissions that bear on a request.
#[derive(Clone, Copy)]
pub struct Rights {
    /// Whether the asker may manage messages in this channel.
    pub is_moderator: bool,
    /// The most bytes in a file, if the bot may attach any.
    pub upload_limit: Option<usize>,
    /// Whether the bot may post with no interaction to answer, or else what it lacks.
    pub may_post: Result<(), Refusal>,
}

impl Rights {
    /// Gives the rights in a command or a click.
    pub fn of(interaction: &Interaction) -> Option<Self> {
        let (member, channel, limit) = match interaction {
            Interaction::Command(typed) => {
                (typed.member.as_deref(), &typed.channel, typed.attachment_size_limit)
            }
            Interaction::Component(press) => {
                (press.member.as_ref(), &press.channel, press.attachment_size_limit)
            }
            _ => return None,
        };
        let asker = member.and_then(|member: &Member| member.permissions).unwrap_or_default();
        let bot = interaction.app_permissions().unwrap_or(Permissions::all());
        Some(Self {
            is_moderator: allows(asker, Permissions::MANAGE_MESSAGES),
            upload_limit: allows(bot, Permissions::ATTACH_FILES).then_some(limit as usize),
            may_post: member.ok_or(Refusal::ServersOnly).and(may_post(bot, channel.as_ref())),
        })
    }
}

/// Refuses unless the bot may post in a channel, and names what it lacks.
fn may_post(bot: Permissions, channel: Option<&PartialChannel>) -> Result<(), Refusal> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    let (sending, name) = match channel.map(|channel| channel.kind) {
        Some(NewsThread | PrivateThread | PublicThread) => {
            (Permissions::SEND_MESSAGES_IN_THREADS, "threads")
        }
        _ => (Permissions::SEND_MESSAGES, "send"),
    };
    let is_locked =
        channel.and_then(|channel| channel.thread_metadata).is_some_and(|thread| thread.locked);
    match (allows(bot, Permissions::VIEW_CHANNEL), allows(bot, sending)) {
        (true, true) if is_locked && !allows(bot, Permissions::MANAGE_THREADS) => {
            Err(Refusal::CannotPost("locked"))
        }
        (true, true) => Ok(()),
        (true, false) => Err(Refusal::CannotPost(name)),
        (false, _) => Err(Refusal::CannotPost("view")),
    }
}

/// Tells whether some permissions include one, as an administrator's include all.
fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.intersects(wanted | Permissions::ADMINISTRATOR)
}
