//! Settings, connecting, registering and stopping.

use std::io::{Read, Write};

use c4::sandbox::{APPLICATION, Fault, GUILD, GatewayFault, TOKEN};

use crate::support::program::Program;
use crate::support::*;

fn names(t: &Table) -> Vec<String> {
    t.world().offered_in(MAIN).map(|command| command["name"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn assert_fails(program: Program, words: &str) {
    let (succeeded, log) = program.run("");
    assert!(!succeeded && log.contains(words), "{log}");
    assert!(!log.contains(TOKEN) && !log.contains("panicked"), "{log}");
}

#[test]
fn the_bot_registers_once_and_logs_its_invite_link() {
    let t = Table::new();
    let permissions = [10, 11, 14, 15, 35, 38].map(|bit| 1u64 << bit).iter().sum::<u64>();
    let link = format!(
        "client_id={APPLICATION}&scope=bot+applications.commands&permissions={permissions}\n"
    );
    assert!(t.bot.log().contains(&link));
    t.world().gateway.inject_fault(GatewayFault::Close(4009));
    t.until(|world| world.gateway.identifies.get(1).cloned());
    t.say(ALICE, "/c4 help");
    assert_eq!(names(&t), ["c4", "ttt", "Challenge to Connect Four", "c4-admin"]);
    let world = t.world();
    assert_eq!(world.gateway.identifies[0]["intents"], 1);
    assert_eq!(world.exchanges.iter().filter(|exchange| exchange.method == "PUT").count(), 1);
}

#[test]
fn no_command_is_listed_twice_when_the_server_setting_comes_or_goes() {
    let server = Server::new();
    let bot = |args| server.program(args).env("DISCORD_TOKEN", TOKEN);
    bot(&[]).start().wait_for_log("commands registered");
    bot(&["run", "--guild-id", "800"]).start().wait_for_log("commands registered");
    let counts =
        [None, Some(GUILD)].map(|place| server.discord.world().application.commands[&place].len());
    assert_eq!(counts, [0, 4]);
    let t = Table::with(bot(&[]), server);
    assert_eq!(names(&t), ["c4", "ttt", "Challenge to Connect Four", "c4-admin"]);
    // A bot in many servers does not look at the start, and learns of leftovers from their use.
    let mut leftover = t.world().application.commands[&None][0].clone();
    leftover["guild_id"] = GUILD.to_string().into();
    t.world().application.commands.insert(Some(GUILD), vec![leftover]);
    t.say(ALICE, "/c4 help");
    t.until(|world| world.application.commands[&Some(GUILD)].is_empty().then_some(()));
}

#[test]
fn an_env_file_works_however_it_was_saved() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let notepad = format!("\u{feff}DISCORD_TOKEN={TOKEN}\r\n# café\r\nDISCORD_GUILD_ID=\r\n");
    let example = include_str!("../../../.env.example");
    let server = Server::new();
    for file in [
        notepad.clone().into_bytes(),
        utf16(&notepad, u16::to_le_bytes),
        utf16(&notepad, u16::to_be_bytes),
        format!("export DISCORD_TOKEN=\"{TOKEN}\"").into_bytes(),
        format!("DISCORD_TOKEN = 'Bot {TOKEN}' # mine").into_bytes(),
        format!("DISCORD_TOKEN=Bot {TOKEN} \r\n").into_bytes(),
        format!("DISCORD_TOKEN=“{TOKEN}”").into_bytes(),
        format!("{example}DISCORD_TOKEN={TOKEN}").into_bytes(),
    ] {
        server.program(&[]).file(".env", file).start().wait_for_log("commands registered");
    }
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file() {
    let server = Server::new();
    let with = |args, token| {
        server.program(args).env("DISCORD_TOKEN", token).file(".env", "DISCORD_TOKEN=wrong")
    };
    with(&["--token", TOKEN], "wrong").start().wait_for_log("commands registered");
    with(&["run"], TOKEN).start().wait_for_log("commands registered");
}

#[test]
fn the_api_url_may_end_in_a_slash_or_the_version() {
    let server = Server::new();
    for end in ["/", "/api", "/api/v10/"] {
        let url = server.discord.url() + end;
        server
            .program(&["--token", TOKEN, "--api-url", &url])
            .start()
            .wait_for_log("commands registered");
    }
}

#[test]
fn a_bad_setting_ends_the_program_with_advice() {
    let server = Server::new();
    let bot = || server.program(&[]).env("DISCORD_TOKEN", TOKEN);
    assert_fails(server.program(&[]), "DISCORD_TOKEN is not set. Copy");
    assert_fails(server.program(&[]).file(".env.txt", ""), "Rename it");
    assert_fails(bot().env("DISCORD_TOKEN", "two words"), "Copy it again");
    for id in ["0", "-4", "my server", TOKEN] {
        assert_fails(bot().env("DISCORD_GUILD_ID", id), "Copy Server ID");
    }
    for size in ["0", "64MB", "99999999"] {
        assert_fails(bot().env("C4_SOLVER_MEMORY", size), "number of MiB");
    }
    for url in ["127.0.0.1:8080", "localhost:8080", "ftp://127.0.0.1", "http://127.0.0.1/?a", TOKEN]
    {
        assert_fails(bot().env("DISCORD_API_URL", url), "Write it like");
    }
    assert_fails(
        bot().file(".env", format!("A=1\n\nDISCORD_TOKEN: {TOKEN}\nB=2")),
        "Line 3 of .env",
    );
    assert_fails(bot().file(".env", format!("DISCORD_TOKEN=\"{TOKEN}")), "Line 1 of .env");
    assert_fails(bot().file(".env", "#".repeat(2 << 20)), "over 1 MiB");
    assert!(server.discord.world().exchanges.is_empty());
    assert_fails(bot().env("DISCORD_TOKEN", "wrong"), "rejected the token. Get a new one");
    assert_fails(bot().env("DISCORD_GUILD_ID", "5"), "invite the bot with https://");
}

#[test]
fn a_value_that_is_not_understood_is_answered_with_one_that_is() {
    let server = Server::new();
    let bot = || server.program(&[]).env("DISCORD_TOKEN", TOKEN);
    for (name, values, advice) in [
        (
            "DATABASE_URL",
            &["c4.db", "mysql://a/b", "sqlite:", "sqlite::memory:", "postgres:x", TOKEN][..],
            "sqlite:data",
        ),
        ("C4_SHARDS", &["8", "0-8/8", "3-1/8", "0/0", "a-b/c", "0/99999999", TOKEN], "0-3/8"),
        ("C4_HTTP_ADDR", &["9090", "127.0.0.1", "http://127.0.0.1:1", TOKEN], "127.0.0.1:9090"),
        ("C4_LOG_FORMAT", &["xml", TOKEN], "text or json"),
        ("C4_HAND_OVER_TO", &["0", "yes", TOKEN], "not an application's id"),
        ("C4_BACKUPS", &["~/backups"], "path in full"),
        ("PORT", &["70000", "http", TOKEN], "such as 8080"),
        ("C4_DATABASE_CONNECTIONS", &["0", "many", TOKEN], "such as 5"),
    ] {
        for value in values {
            assert_fails(bot().env(name, value), advice);
        }
    }
    assert!(server.discord.world().exchanges.is_empty());
}

#[test]
fn a_certificate_that_is_not_there_is_named() {
    let (server, port) = (Server::new(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let url = format!("postgres://c4@{}/c4?sslrootcert=ca.crt", port.local_addr().unwrap());
    // The file is read once the server has agreed to TLS.
    std::thread::spawn(move || {
        let mut socket = port.accept().unwrap().0;
        socket.read_exact(&mut [0; 8]).and_then(|()| socket.write_all(b"S")).unwrap();
    });
    assert_fails(server.bot(&url), "no file at the path that sslrootcert gives");
}

#[test]
fn the_token_is_never_printed() {
    let server = Server::new();
    assert_fails(server.program(&["--token", "Bot", TOKEN]), "(hidden)");
    assert_fails(server.program(&["run", TOKEN]), "(hidden)");
    let (succeeded, help) = server.program(&["--help"]).env("DISCORD_TOKEN", TOKEN).run("");
    assert!(succeeded && help.contains("DISCORD_TOKEN") && !help.contains(TOKEN));
}

#[test]
fn a_proxy_that_fails_ends_the_program() {
    let server = Server::new();
    server.discord.world().faults.push(("GET".to_owned(), Fault::Status(404)));
    assert_fails(
        server.program(&["--token", TOKEN]),
        "Could not reach Discord at http://127.0.0.1",
    );
    assert_eq!(server.discord.world().exchanges.len(), 1);
}

#[test]
fn a_token_revoked_while_running_ends_the_program() {
    let mut t = Table::new();
    t.world().gateway.inject_fault(GatewayFault::Close(4004));
    assert!(!t.bot.wait().success());
    assert!(t.bot.log().contains("rejected the token"));
}

#[test]
fn a_rate_limit_on_registering_is_waited_out_while_the_bot_serves() {
    let server = Server::new();
    server.program(&["--token", TOKEN]).start().wait_for_log("commands registered");
    let limit = Fault::RateLimit(std::time::Duration::from_mins(5));
    server.discord.world().faults.push(("PUT".to_owned(), limit));
    let bot = server.program(&["--token", TOKEN]).start();
    bot.wait_for_log("registering the commands again in 300s");
    let t = Table::of(bot, server);
    assert_eq!(pieces(&t.game("44")), 2);
}

#[test]
fn a_gateway_that_never_opens_ends_the_program() {
    let server = Server::new();
    server.discord.world().gateway.state = c4::sandbox::GatewayState::Down;
    let program = server.program(&["--token", TOKEN]).timeout(wait::TIMER_TIMEOUT);
    assert_fails(program, "may open WebSocket connections");
}

#[test]
fn the_last_connections_of_the_day_are_not_used_up() {
    let server = Server::new();
    server.discord.world().gateway.identifies_used = 990;
    assert_fails(server.program(&["--token", TOKEN]), "only 10 more connections");
    assert_eq!(server.discord.world().gateway.identifies_used, 990);
}
