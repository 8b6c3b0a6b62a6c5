//! Running the bot with no token, at a real pseudo-terminal.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;

use c4::sandbox::{APPLICATION, TOKEN};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, tcgetattr};
use serde_json::json;

use crate::support::program::Program;
use crate::support::*;

/// The program at a terminal. Its log is all that the screen has shown.
struct Terminal {
    program: Program,
    keyboard: File,
}

impl Terminal {
    fn start(mut program: Program) -> Self {
        let keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let name = ptsname(&keyboard, []).unwrap();
        let path = OsStr::from_bytes(name.as_bytes());
        let device = || File::options().read(true).write(true).open(path).unwrap();
        program.command.stdin(device()).stdout(device()).stderr(device());
        let mut screen = keyboard.try_clone().unwrap();
        let mut log = File::create(program.folder.path().join("log")).unwrap();
        std::thread::spawn(move || io::copy(&mut screen, &mut log));
        Self { program: program.start(), keyboard }
    }

    fn echoes(&self) -> bool {
        tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    #[track_caller]
    fn paste(&self, attempt: usize, token: &str) {
        self.program.wait_for_nth(attempt, "Paste the token");
        self.program.wait_until("the echo to be off", || !self.echoes());
        writeln!(&self.keyboard, "{token}").unwrap();
    }

    #[track_caller]
    fn answer(&self, question: &str, answer: &str) {
        self.program.wait_for_log(question);
        writeln!(&self.keyboard, "{answer}").unwrap();
    }

    fn dot_env(&self) -> io::Result<Vec<u8>> {
        fs::read(self.program.folder.path().join(".env"))
    }
}

fn new_application() -> Server {
    let server = Server::new();
    let params = json!({ "scopes": ["applications.commands"], "permissions": "0" });
    server.discord.world().application.install_params = Some(params);
    server.discord.world().application.user_install = true;
    server
}

#[test]
fn the_first_run_asks_tests_saves_invites_and_goes_online() {
    let server = new_application();
    let terminal = Terminal::start(server.program(&[]));
    terminal.paste(1, "a-client-secret");
    terminal.paste(2, "two words");
    terminal.paste(3, &format!(" Bot {TOKEN} "));
    terminal.answer("Save it in .env", "");
    terminal.answer("Add the scope now?", "Y");
    terminal.answer("an icon and a description?", "");
    terminal.program.wait_for_log("commands registered");
    let screen = terminal.program.log();
    assert!(screen.contains("https://discord.com/developers/applications"), "{screen}");
    assert!(screen.contains(&format!("client_id={APPLICATION}&scope=bot")), "{screen}");
    assert!([TOKEN, "a-client-secret", "WARN"].iter().all(|it| !screen.contains(it)), "{screen}");
    assert!(terminal.echoes());
    assert_eq!(terminal.dot_env().unwrap(), format!("DISCORD_TOKEN={TOKEN}\n").as_bytes());

    let mut t = Table::of(terminal.program, server);
    t.expected.push(0);
    let scopes = t.world().application.install_params.clone().unwrap()["scopes"].clone();
    assert_eq!(scopes, json!(["applications.commands", "bot"]));
    assert!(t.world().application.user_install);
    assert_eq!(t.world().application.profile.keys().collect::<Vec<_>>(), [&"description", &"icon"]);
    t.restart_after(5);
    assert_eq!(t.bot.log().matches("Paste the token").count(), 3);
    assert_eq!(pieces(&t.game("44")), 2);
}

#[test]
fn saving_the_token_keeps_every_other_line_and_shuts_other_users_out() {
    let example = include_str!("../../../.env.example");
    let line = format!("DISCORD_TOKEN={TOKEN}");
    let utf16 = "\u{feff}A=1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (before, after) in [
        (example.into(), example.replace("DISCORD_TOKEN=", &line).into_bytes()),
        (b"# caf\xe9\nA='$b'".to_vec(), [b"# caf\xe9\nA='$b'\n", line.as_bytes(), b"\n"].concat()),
        (utf16, format!("A=1\r\n{line}\r\n").into_bytes()),
    ] {
        let server = Server::new();
        server.discord.world().application.profile.insert("description", "Ours".to_owned());
        let terminal = Terminal::start(server.program(&[]).file(".env", before));
        terminal.paste(1, TOKEN);
        terminal.answer("Save it in .env", "yes");
        terminal.answer("application an icon?", "yes");
        terminal.program.wait_for_log("commands registered");
        assert_eq!(server.discord.world().application.profile["description"], "Ours");
        assert_eq!(terminal.dot_env().unwrap(), after);
        let file = terminal.program.folder.path().join(".env").metadata().unwrap();
        assert_eq!(file.permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn saying_no_changes_nothing_and_the_bot_still_goes_online() {
    let server = new_application();
    let terminal = Terminal::start(server.program(&["run"]));
    terminal.paste(1, TOKEN);
    terminal.answer("Save it in .env", "n");
    terminal.answer("Add the scope now?", "No");
    terminal.answer("an icon and a description?", "n");
    terminal.program.wait_for_log("commands registered");
    assert!(terminal.dot_env().is_err());
    assert!(server.discord.world().exchanges.iter().all(|sent| sent.method != "PATCH"));
}

#[test]
fn an_empty_answer_gives_up_with_the_usual_advice() {
    let server = Server::new();
    let mut terminal = Terminal::start(server.program(&[]));
    terminal.paste(1, "");
    assert!(!terminal.program.wait().success());
    terminal.program.wait_for_log("DISCORD_TOKEN is not set. Copy");
    assert!(server.discord.world().exchanges.is_empty());
}
