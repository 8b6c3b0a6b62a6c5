//! From the `@name` and `#name` that a player types to Discord's mention markup.

use std::cmp::Reverse;

use crate::sandbox::World;

/// Replaces each name of a person, a role or a channel in a line, whatever its case.
pub(super) fn with_mentions(world: &World, line: &str) -> String {
    let people =
        world.users.iter().map(|(id, user)| (format!("@{}", user.name), format!("<@{id}>")));
    let roles = world
        .guilds
        .roles
        .iter()
        .map(|(id, role)| (format!("@{}", role.name), format!("<@&{id}>")));
    // Of two threads with the same name, the newer is meant.
    let channels =
        world.channel_names.iter().rev().map(|(id, name)| (format!("#{name}"), format!("<#{id}>")));
    let mut known: Vec<(String, String)> = people.chain(roles).chain(channels).collect();
    // A thread's name can have spaces, and so can begin with another whole name.
    known.sort_by_key(|(name, _)| Reverse(name.len()));
    known.iter().fold(line.to_owned(), |line, (name, markup)| replace_name(line, name, markup))
}

/// Replaces a name wherever it ends a word.
fn replace_name(mut line: String, name: &str, markup: &str) -> String {
    for (start, found) in line.to_ascii_lowercase().rmatch_indices(&name.to_ascii_lowercase()) {
        let end = start + found.len();
        if line[end..].chars().next().is_none_or(char::is_whitespace) {
            line.replace_range(start..end, markup);
        }
    }
    line
}
