//! Asking for the token at a terminal, when the bot is run without one.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use console::Term;

use crate::config::{Flags, Settings, SettingsError, save_token};
use crate::discord::{Application, RunError};

const WHERE_TO_GET_IT: &str = "c4 needs a bot token from Discord:
  1. Open https://discord.com/developers/applications
  2. Choose New Application, then Bot, then Reset Token, and copy the token.
";

const ASK_FOR_SCOPE: &str =
    "Your application's Add App button lacks the bot scope, so it adds the commands and no bot.
Add the scope now?";

/// Checks the settings. At a terminal, it asks for a token that is missing.
pub async fn settings(flags: Flags) -> Result<Settings, RunError> {
    let is_at_terminal = io::stdin().is_terminal() && io::stderr().is_terminal();
    match flags.clone().resolve() {
        Err(SettingsError::NoToken) if is_at_terminal => first_run(&flags).await,
        resolved => Ok(resolved?),
    }
}

async fn first_run(flags: &Flags) -> Result<Settings, RunError> {
    tell(WHERE_TO_GET_IT)?;
    let (settings, application) = ask_for_token(flags).await?;
    tell(format_args!("That token works. It belongs to {:?}.", application.name()))?;
    if confirm("Save it in .env, for next time?")? {
        save_token(&settings.token).or_else(tell)?;
    }
    if application.lacks_bot_scope() && confirm(ASK_FOR_SCOPE)? {
        application.add_bot_scope().await.or_else(tell)?;
    }
    let missing = application.missing_from_profile().join(" and ");
    if !missing.is_empty() && confirm(&format!("Give your application {missing}?"))? {
        application.complete_profile().await.or_else(tell)?;
    }
    let link = application.invite_link();
    tell(format_args!("\nOpen this link to add the bot to your server:\n  {link}"))?;
    tell("It says hello there, with buttons to play and to set it up. Ctrl-C stops the bot.\n")?;
    Ok(settings)
}

/// Asks until Discord takes a token. An empty line gives up.
async fn ask_for_token(flags: &Flags) -> Result<(Settings, Application), RunError> {
    loop {
        Term::stderr().write_str("Paste the token (it stays hidden), or press Enter to quit: ")?;
        match test_token(flags, Term::stderr().read_secure_line()?).await {
            Err(RunError::TokenRejected | RunError::Settings(SettingsError::BadToken)) => {
                tell("That is not a valid token. Copy the one under Bot, not the Client Secret.")?;
            }
            tested => return tested,
        }
    }
}

async fn test_token(flags: &Flags, token: String) -> Result<(Settings, Application), RunError> {
    let settings = flags.clone().with_token(token).resolve()?;
    let application = Application::fetch(&settings).await?;
    Ok((settings, application))
}

/// Enter alone means yes, and the end of the input no.
fn confirm(question: &str) -> io::Result<bool> {
    loop {
        Term::stderr().write_str(&format!("{question} [Y/n] "))?;
        let Some(answer) = io::stdin().lines().next().transpose()? else { return Ok(false) };
        match answer.trim().to_lowercase().as_str() {
            "" | "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => {}
        }
    }
}

fn tell(line: impl Display) -> io::Result<()> {
    Term::stderr().write_line(&line.to_string())
}
