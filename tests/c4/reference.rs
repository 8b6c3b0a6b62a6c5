//! The help and the command reference, held to the commands that the bot registers.

use serde_json::Value;

use crate::support::*;

/// Gives each command that can be run under this one, as `/c4 start opponent [board]`.
fn usages(command: &Value, before: &str) -> Vec<String> {
    let name = |it: &Value| it["name"].as_str().unwrap().to_owned();
    let (path, options) = (
        format!("{before}{}", name(command)),
        command["options"].as_array().cloned().unwrap_or_default(),
    );
    if options.iter().any(|it| it["type"] == 1 || it["type"] == 2) {
        return options.iter().flat_map(|it| usages(it, &format!("{path} "))).collect();
    }
    let shown =
        |it: &Value| if it["required"] == true { name(it) } else { format!("[{}]", name(it)) };
    vec![[path].into_iter().chain(options.iter().map(shown)).collect::<Vec<_>>().join(" ")]
}

fn registered(t: &Table) -> Vec<String> {
    let mut all: Vec<String> = t.world().application.commands[&None]
        .iter()
        .filter(|it| it["type"] == 1)
        .flat_map(|command| usages(command, "/"))
        .collect();
    all.sort();
    all
}

const REFERENCE: &str = include_str!("../../docs/commands.md");

#[test]
fn the_reference_has_every_command_with_its_options_and_values_and_no_other() {
    let t = Table::new();
    let rows =
        REFERENCE.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once('`')?.0));
    let mut listed: Vec<&str> = rows.filter(|usage| usage.starts_with('/')).collect();
    listed.sort_unstable();
    assert_eq!(listed, registered(&t));
    let mut left = t.world().application.commands[&None].clone();
    while let Some(it) = left.pop() {
        left.extend(it["options"].as_array().cloned().unwrap_or_default());
        let values = it["choices"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|choice| format!("`{}`", choice["value"].to_string().trim_matches('"')));
        let row = format!(
            "| `{}` | {} |",
            it["name"].as_str().unwrap(),
            values.collect::<Vec<_>>().join(", ")
        );
        assert!(
            row.ends_with("|  |") || row.starts_with("| `language`") || REFERENCE.contains(&row),
            "{row}"
        );
    }
}

#[test]
fn help_is_two_private_lines_and_leads_to_the_rest_naming_only_commands_that_exist() {
    let t = Table::new();
    let help = t.say(ALICE, "/c4 help");
    assert_private(&help, ALICE, "Press a number");
    assert_eq!(help.content.lines().count(), 2);
    let pages = ["Games", "Getting better", "Ratings", "Settings"]
        .map(|topic| t.press(ALICE, &help, topic).content)
        .concat();
    let (all, named) = (registered(&t), pages.split('`').skip(1).step_by(2));
    let start = |usage: &str| usage.split(' ').take(2).collect::<Vec<_>>().join(" ");
    for quoted in named {
        assert!(all.iter().any(|usage| start(usage) == start(quoted)), "{quoted}");
    }
    all.iter()
        .filter(|usage| usage.starts_with("/c4 ") && *usage != "/c4 help")
        .for_each(|usage| assert!(pages.contains(&start(usage)), "{usage}"));
}
