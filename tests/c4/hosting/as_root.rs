//! Disks, users and networks that only root can set up. `.ci/as-root` runs these tests in namespaces
//! of their own.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use c4::sandbox::TOKEN;

use crate::support::program::Program;
use crate::support::*;

const NOBODY: u32 = 65534;

/// An address from the range for documentation, which `.ci/as-root` gives its own loopback interface.
const FAR_AWAY: &str = "203.0.113.5:0";

fn shell(folder: &Path, script: &str) {
    assert!(
        Command::new("sh").args(["-ec", script]).current_dir(folder).status().unwrap().success()
    );
}

fn bot_in(server: &Server, folder: &Path) -> Program {
    let mut bot = server.program(&["--token", TOKEN]);
    bot.command.current_dir(folder);
    bot
}

#[test]
#[ignore = "needs .ci/as-root"]
fn on_a_platform_a_new_database_is_made_on_a_mounted_disk() {
    let (server, db) = (Server::new(), Database::sqlite());
    let bot = || bot_in(&server, &db.file("data")).env("PORT", "0");
    shell(db.folder.path(), "mkdir data volume; mount --bind volume data");
    bot().start().wait_for_log("commands registered");
    shell(db.folder.path(), "test -s volume/c4.db; umount data");
}

#[test]
#[ignore = "needs .ci/as-root"]
fn a_backup_never_fills_the_disk_and_a_full_one_is_named() {
    let (server, db) = (Server::new(), Database::sqlite());
    let bot = || bot_in(&server, &db.file("disk"));
    let assert_full = || {
        shell(db.folder.path(), "! cat /dev/zero >disk/fill 2>/dev/null");
        let (succeeded, log) = bot().run("");
        assert!(!succeeded && log.contains("the disk is full"), "{log}");
        shell(db.folder.path(), "rm disk/fill");
    };
    shell(db.folder.path(), "mkdir disk; mount -t tmpfs -o size=20m none disk");
    assert_full();
    let mut running = bot().start();
    running.wait_for_log("MiB free, and a backup needs");
    running.wait_for_log("commands registered");
    running.signal("TERM");
    assert!(running.wait().success());
    assert_full();
    shell(db.folder.path(), "umount disk");
}

#[test]
#[ignore = "needs .ci/as-root"]
fn another_users_file_is_named_with_the_chown_that_mends_it() {
    let (server, db) = (Server::new(), Database::sqlite());
    fs::set_permissions(&db.folder, PermissionsExt::from_mode(0o755)).unwrap();
    fs::copy(env!("CARGO_BIN_EXE_c4"), db.file("c4")).unwrap();
    let url = format!("sqlite:{}", db.file("the bot's/c4.db").display());
    let bot = || {
        let mut bot = server.bot_at(db.file("c4").to_str().unwrap(), &url);
        bot.command.uid(NOBODY).gid(NOBODY).current_dir(&db.folder);
        bot
    };
    for spoil in
        ["true", "chown root the*/c4.db", "chown -R root the*", "chown root the*/c4.db-wal"]
    {
        shell(db.folder.path(), spoil);
        let (succeeded, log) = bot().run("");
        assert!(
            !succeeded && log.contains("belongs to the user root, and c4 is running as nobody"),
            "{log}"
        );
        shell(db.folder.path(), &log.rsplit_once(": ").unwrap().1.replace("sudo ", ""));
        bot().start().wait_for_log("commands registered");
    }
    let mended = bot().start();
    mended.wait_for_log("commands registered");
    mended.wait_until("a backup", || {
        db.program(&["check", "--database-url", &url]).run("").1.contains(" h old")
    });
    drop(mended);
    assert!(db.program(&["restore", "--database-url", &url]).run("").0);
    bot().start().wait_for_log("commands registered");
}

/// Gives all that the bot sends to a server that offers no encryption and asks for the password.
fn overheard(options: &str) -> (String, String) {
    let listener =
        TcpListener::bind(FAR_AWAY).expect("this address is ours only under .ci/as-root");
    let url = format!("postgres://c4:hunter2@{}/c4{options}", listener.local_addr().unwrap());
    let server = Server::new();
    let mut bot = server.bot(&url).start();
    let (mut socket, mut heard) = (listener.accept().unwrap().0, Vec::new());
    for answer in [&b"N"[..], b"R\0\0\0\x08\0\0\0\x03", b""] {
        let mut bytes = [0; 1024];
        let count = socket.read(&mut bytes).unwrap_or(0);
        heard.extend(&bytes[..count]);
        let _ = socket.write_all(answer);
    }
    drop(socket);
    assert!(!bot.wait().success());
    (String::from_utf8_lossy(&heard).into_owned(), bot.log())
}

#[test]
#[ignore = "needs .ci/as-root"]
fn across_the_internet_the_password_goes_only_to_a_server_that_proves_who_it_is() {
    let (heard, log) = overheard("");
    assert!(!heard.contains("hunter2") && log.contains("add ?sslmode=disable"), "{log}");
    assert!(overheard("?sslmode=prefer").0.contains("hunter2"));
}
