//! Turning the commands that a message names into mentions, which can be tapped.

use parking_lot::RwLock;
use serde_json::Value;

/// Each command that can be run, such as `c4 tournament create`, with its top-level command's id.
static COMMANDS: RwLock<Vec<(String, String)>> = RwLock::new(Vec::new());

/// Discord's types for a subcommand, and for a group of them.
const BRANCHES: [u64; 2] = [1, 2];

/// Takes Discord's answer to registering the commands. Until then, their names stay as code.
pub fn remember_commands(registered: &Value) {
    let with_id = |command: &Value| {
        let id = command["id"].as_str().unwrap_or_default().to_owned();
        paths(command).into_iter().map(move |path| (path, id.clone()))
    };
    *COMMANDS.write() = registered.as_array().into_iter().flatten().flat_map(with_id).collect();
}

fn paths(command: &Value) -> Vec<String> {
    let name = command["name"].as_str().unwrap_or_default();
    let options = command["options"].as_array().into_iter().flatten();
    let branches = options.filter(|option| BRANCHES.iter().any(|&kind| option["type"] == kind));
    let below: Vec<_> = branches.flat_map(paths).map(|path| format!("{name} {path}")).collect();
    if below.is_empty() { vec![name.to_owned()] } else { below }
}

/// A mention carries no options, so those follow it as code. Returns `None` if no command is named.
pub(super) fn with_mentions(text: &str) -> Option<String> {
    let (before, rest) = text.split_once("`/")?;
    let (code, after) = rest.split_once('`')?;
    let shown = mention(code).unwrap_or_else(|| format!("`/{code}`"));
    Some(format!("{before}{shown}{}", with_mentions(after).as_deref().unwrap_or(after)))
}

fn mention(code: &str) -> Option<String> {
    COMMANDS.read().iter().find_map(|(path, id)| match code.strip_prefix(path)? {
        "" => Some(format!("</{path}:{id}>")),
        options => Some(format!("</{path}:{id}> `{}`", options.strip_prefix(' ')?)),
    })
}
