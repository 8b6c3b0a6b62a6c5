//! Settings as people type them in `.env`.

use c4::sandbox::TOKEN;

use crate::support::program::Program;
use crate::support::*;

fn with_line(server: &Server, command: &str, line: &str) -> Program {
    server.program(&[command]).file(".env", format!("DISCORD_TOKEN={TOKEN}\n{line}\n"))
}

#[test]
fn a_value_that_would_be_changed_is_refused_with_the_right_spelling() {
    let server = Server::new();
    let windows = r"backslash, which is kept only in single quotes. Write it as DATABASE_URL='sqlite:C:\bots\c4.db'";
    for (value, advice) in [
        (r"sqlite:C:\bots\c4.db", windows),
        (r#""sqlite:C:\bots\c4.db""#, windows),
        (r"sqlite:C:\my bots\c4.db", r"DATABASE_URL='sqlite:C:\my bots\c4.db'"),
        (r"sqlite:data\new.db", r"Line 2 of .env has a backslash"),
        (r#""sqlite:data\new.db""#, r"DATABASE_URL='sqlite:data\new.db'"),
        (
            "sqlite:///./x.db",
            "Write sqlite:./x.db for the one by the working folder, or sqlite:/x.db",
        ),
        ("postgres://c4:ab$cd@127.0.0.1:1/c4", "Line 2 of .env has a $"),
        (r#""postgres://c4:ab$cd@127.0.0.1:1/c4""#, "has a $"),
        (r#""sqlite:a$b""#, "DATABASE_URL='sqlite:a$b'"),
        (r"sqlite:a\$b$c.db", "has a $"),
        ("${NOT_SET}", "has a $"),
        ("$UNSET", "has a $"),
        ("sqlite:~/c4.db", "Write the path in full"),
        (r"sqlite:C:\my bots\c4.db # note", r"DATABASE_URL='sqlite:C:\my bots\c4.db'"),
    ] {
        for command in ["run", "check", "export"] {
            let (succeeded, log) =
                with_line(&server, command, &format!("DATABASE_URL={value}")).run("");
            assert!(!succeeded && log.contains(advice) && !log.contains("ab$cd"), "{value}: {log}");
        }
    }
}

#[test]
fn a_value_that_is_meant_is_taken_and_its_folder_made() {
    let server = Server::new();
    for (lines, file) in [
        ("DATABASE_URL=sqlite:data/deep/c4.db", "data/deep/c4.db"),
        (r"DATABASE_URL='sqlite:data\new$x.db'", r"data\new$x.db"),
        (r"DATABASE_URL=sqlite:a\$b.db", "a$b.db"),
        ("MY_NAME=mine\nDATABASE_URL=sqlite:${MY_NAME}.db", "mine.db"),
        ("DISCORD_GUILD_ID=${NOT_SET}", "c4.db"),
    ] {
        assert!(with_line(&server, "check", lines).run("").0, "{lines}");
        let bot = with_line(&server, "run", lines).start();
        bot.wait_for_log("commands registered");
        assert!(bot.folder.path().join(file).is_file(), "{lines}");
    }
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
fn a_wrong_password_gives_no_line_of_the_servers_source() {
    let mut url: url::Url = Database::postgres().url.parse().unwrap();
    url.set_password(Some("wrong")).unwrap();
    let (succeeded, log) = Program::new(&["export", "--database-url", url.as_str()]).run("");
    assert!(
        !succeeded && log.contains("authentication failed") && !log.contains("at line"),
        "{log}"
    );
}
