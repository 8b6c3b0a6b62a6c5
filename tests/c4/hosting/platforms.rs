//! A platform's port, and a PostgreSQL with few connections or behind a pooler.

use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use c4::sandbox::TOKEN;
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use url::Url;

use crate::support::program::{Program, http};
use crate::support::*;

fn get(bot: &Program, path: &str) -> String {
    bot.wait_for_log("serving /healthz at http://0.0.0.0:");
    let log = bot.log();
    let port = log.split_once("http://0.0.0.0:").unwrap().1.lines().next().unwrap();
    http(&format!("127.0.0.1:{port}"), &format!("GET {path} HTTP/1.0"))
}

#[test]
fn a_platforms_port_serves_health_alone() {
    let server = Server::new();
    let t = Table::with(
        server.program(&["--token", TOKEN, "--database-url", "sqlite:c4.db"]).env("PORT", "0"),
        server,
    );
    assert!(get(&t.bot, "/healthz").contains("200 OK"));
    assert!(get(&t.bot, "/metrics").contains("404"));
}

#[test]
fn the_port_is_open_before_anything_has_answered() {
    let server = Server::new();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let database = format!("postgres://c4@{}/c4", silent.local_addr().unwrap());
    let bot =
        server.program(&["--token", TOKEN, "--database-url", &database]).env("PORT", "0").start();
    assert!(get(&bot, "/healthz").contains("503"));
    assert!(server.discord.world().exchanges.is_empty());
}

#[test]
fn an_address_of_our_own_beats_the_port() {
    let (server, db) = (Server::new(), Database::sqlite());
    let t = Table::with(server.bot(&db.url).env("PORT", "not even a number"), server);
    assert!(t.bot.get("/metrics").contains("c4_live_games"));
    assert!(!t.bot.log().contains("0.0.0.0"));
}

/// Starts 20 games at once while people read their data, plays one out, and restarts.
fn assert_serves_a_crowd(t: &mut Table) {
    t.expected.push(40060);
    // In one channel, the boards that are drawn again would be a test of its rate limit.
    let start = |user| {
        let mut world = t.world();
        world.channels.insert(user, c4::sandbox::Channel::default());
        world.type_command(user, user, "/c4 start <@50>").unwrap()
    };
    let starts: Vec<u64> = (20..40).map(start).collect();
    let reads: Vec<u64> = (40..50).map(|user| t.send(user, "/c4 privacy")).collect();
    for id in starts {
        assert_public(&t.answer(id), "<@");
    }
    for id in reads {
        assert_eq!(t.answer(id).attachments.len(), 1);
    }
    t.channel = SIDE;
    let board = t.rated_game("1212");
    t.restart_after(5);
    assert_public(&t.click_through(board, "121"), "you win");
    assert_eq!(t.say(ALICE, "/c4 stats").attachments.len(), 1);
    assert!(!t.bot.log().contains("the database failed"), "{}", t.bot.log());
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
fn the_bot_works_within_the_servers_limit_on_connections() {
    for limit in [5, 1] {
        let db = Database::postgres();
        let mut url: Url = db.url.parse().unwrap();
        let name = url.path()[1..].to_owned();
        db.run(&format!(
            "SET password_encryption = md5; CREATE ROLE {name} LOGIN PASSWORD 'pw' CONNECTION LIMIT {limit};
             GRANT ALL ON SCHEMA public TO {name}"
        ));
        url.set_username(&name).and(url.set_password(Some("pw"))).unwrap();
        let server = Server::new();
        assert_serves_a_crowd(&mut Table::with(server.bot(url.as_str()), server));
        db.run(&format!("DROP OWNED BY {name}; DROP ROLE {name}"));
    }
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES"]
fn the_ceiling_counts_every_connection() {
    let (server, db) = (Server::new(), Database::postgres());
    let bot = server.bot(&format!("{}?application_name=bot", db.url));
    let mut t = Table::with(bot.env("C4_DATABASE_CONNECTIONS", "2"), server);
    let count = "SELECT count(*) FROM pg_stat_activity
                 WHERE application_name = 'bot' AND datname = current_database()";
    // Slow reads alone would share one connection.
    let ask = |user| ["/c4 privacy", "/c4 history"].map(|line| t.send(user, line));
    let reads: Vec<u64> = (20..60).flat_map(ask).collect();
    let mut most = 0;
    for id in reads {
        most = most.max(db.number(count));
        t.answer(id);
    }
    assert_eq!(most, 2);
    assert_serves_a_crowd(&mut t);
}

/// Starts a stock pooler with three sessions in front of a database, and gives the URL through it.
fn pgbouncer(db: &Database, mode: &str) -> (Program, Url) {
    let mut url: Url = db.url.parse().unwrap();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let config = format!(
        "[databases]\n* = host=127.0.0.1 port={} datestyle=ISO\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
         unix_socket_dir =\nauth_type = md5\nauth_file = users\npool_mode = {mode}\ndefault_pool_size = 3\n",
        url.port().unwrap()
    );
    let users = format!("{:?} {:?}\n", url.username(), url.password().unwrap());
    let mut pooler =
        Program::of("/usr/sbin/pgbouncer", &["ini"]).file("ini", config).file("users", users);
    // It refuses to run as root.
    if pooler.folder.path().metadata().unwrap().uid() == 0 {
        pooler.command.args(["-u", "nobody"]);
        std::fs::set_permissions(&pooler.folder, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let pooler = pooler.start();
    pooler.wait_until("the pooler to listen", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    url.set_port(Some(port)).unwrap();
    (pooler, url)
}

fn assert_works_behind_pgbouncer(mode: &str) -> (Database, Program, Url) {
    let (server, db) = (Server::new(), Database::postgres());
    let (pooler, url) = pgbouncer(&db, mode);
    let run = |args: &[&str]| {
        let program = server.program(args).env("DISCORD_TOKEN", TOKEN);
        let (succeeded, log) = program.env("DATABASE_URL", url.as_str()).run("");
        assert!(succeeded, "{args:?}: {log}");
        log
    };
    assert!(run(&["check"]).contains("will be created"));
    let playing = Server::new();
    assert_serves_a_crowd(&mut Table::with(playing.bot(url.as_str()), playing));
    assert!(run(&["check"]).contains("is ready"));
    assert!(run(&["export"]).contains("Exported 21 games"));
    (db, pooler, url)
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES, and pgbouncer"]
fn the_bot_works_behind_a_pooler_in_session_mode() {
    assert_works_behind_pgbouncer("session");
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES, and pgbouncer"]
fn the_bot_works_behind_a_pooler_in_transaction_mode_and_leaves_nothing_in_its_sessions() {
    let (_db, _pooler, url) = assert_works_behind_pgbouncer("transaction");
    let options = PgConnectOptions::from_url(&url).unwrap().extra_float_digits(None);
    let leftovers = "BEGIN; SELECT name FROM pg_prepared_statements
                     UNION SELECT mode FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()
                     UNION SELECT name FROM pg_settings WHERE source = 'session'
                           AND name NOT IN ('DateStyle', 'TimeZone', 'client_encoding', 'application_name')";
    Server::new().runtime.block_on(async {
        // Each open transaction keeps a session, so between them these three see all.
        let mut clients = Vec::new();
        for _ in 0..3 {
            let mut client = options.connect().await.unwrap();
            let found = sqlx::raw_sql(leftovers).fetch_all(&mut client).await.unwrap();
            assert!(found.is_empty(), "{found:?}");
            clients.push(client);
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES, and pgbouncer"]
fn a_pooler_in_statement_mode_is_refused_with_the_way_out() {
    let (server, db) = (Server::new(), Database::postgres());
    let (_pooler, url) = pgbouncer(&db, "statement");
    let (succeeded, log) = server.bot(url.as_str()).run("");
    assert!(!succeeded && log.contains("PgBouncer is in the way. Use the"), "{log}");
}

#[test]
#[ignore = "needs PostgreSQL at C4_TEST_POSTGRES, and pgbouncer"]
fn an_import_works_behind_a_pooler() {
    let (from, to) = (Database::sqlite(), Database::postgres());
    Table::on(&from).game("4453");
    let (_pooler, url) = pgbouncer(&to, "transaction");
    let (succeeded, log) =
        Program::new(&["import", "--database-url", url.as_str()]).run(from.export());
    assert!(succeeded, "{log}");
    assert_eq!(to.games(), ["4453 playing"]);
}
