//! `c4 solve`, `c4 analyze` and `c4 book`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use serde_json::{Value, json};

use crate::support::program::Program;
use crate::support::wait;

/// A middle game with a full fourth column.
const LATE: &str = "444444121267";

/// What a finished command did.
#[derive(Debug, PartialEq)]
struct Ran {
    ok: bool,
    out: String,
    err: String,
}

/// Gives the program with these arguments and both outputs piped.
fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_c4"));
    command.args(args).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the program to its end on this input.
#[track_caller]
fn run(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    let [out, err] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    let mut program = Program::new(args).timeout(wait::SOLVER_TIMEOUT);
    program.command.stdin(file).stdout(out.reopen().unwrap()).stderr(err.reopen().unwrap());
    let ok = program.start().wait().success();
    Ran { ok, out: fs::read_to_string(out).unwrap(), err: fs::read_to_string(err).unwrap() }
}

#[track_caller]
fn wait_for_exit(child: &mut Child) -> ExitStatus {
    let exited = || child.try_wait().unwrap();
    wait::wait_for("the program to exit", wait::DEFAULT_TIMEOUT, exited, String::new)
}

/// Gives a run that printed `out` and no complaint.
fn success(out: &str) -> Ran {
    Ran { ok: true, out: out.to_owned(), err: String::new() }
}

/// Gives the path of a file of published scores.
fn published(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name)
}

/// Checks that solving `lines` of `moves score` prints those same lines.
fn assert_reproduces(args: &[&str], lines: &str, count: usize) {
    let ran = run(args, lines);
    assert_eq!((ran.ok, ran.out.lines().count()), (true, count), "{}", ran.err);
    assert_eq!(ran.out.lines().zip(lines.lines()).find(|(ours, theirs)| ours != theirs), None);
}

#[test]
fn solves_arguments_in_order() {
    assert_eq!(run(&["solve", "-", "4455 -3", "44553"], ""), success("- 1\n4455 18\n44553 -18\n"));
}

#[test]
fn the_flags_change_no_score() {
    let flags = ["solve", "--no-book", "--threads", "2", "--memory", "4"];
    assert_eq!(run(&flags, "43542367"), success(&run(&["solve"], "43542367").out));
}

#[test]
fn reads_lines_however_they_were_saved() {
    let text = "\u{feff}4455 9\r\n\r\n  \t44553  \r-\t0";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for input in [text.into(), text[3..].into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(run(&["solve"], input), success("4455 18\n44553 -18\n- 1\n"));
    }
    assert_eq!(run(&["solve"], ""), success(""));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_solved() {
    let ran = run(&["solve"], b"448\r\n\r\n4455\n1111111\n12121213\n1212121\n4\xff\n44553\n");
    assert_eq!((ran.ok, ran.out.as_str()), (false, "4455 18\n44553 -18\n"));
    let expected = [
        "error: line 1: move 3 ('8'): there is no such column",
        "error: line 4: move 7 ('1'): that column is full",
        "error: line 5: move 8 ('3'): the game is already over",
        "error: line 6: move 7 ends the game, so there is nothing to solve",
        "error: line 7: move 2 ('\u{fffd}'): there is no such column",
    ];
    assert_eq!(ran.err.lines().collect::<Vec<_>>(), expected);
    assert!(run(&["solve", "4455", "40"], "").err.starts_with("error: argument 2: move 2 ('0')"));
}

#[test]
fn a_huge_line_is_refused_and_spaces_do_not_count() {
    let [spaces, fours, commas] = [" ", "4", ","].map(|filler| filler.repeat(1 << 20));
    let ran = run(&["solve"], format!("{spaces}4455{spaces}\n{fours}\n44553\n4{commas}4"));
    assert_eq!(ran.out, "4455 18\n44553 -18\n");
    assert_eq!(
        ran.err,
        "error: line 2: the line is over 1000 bytes long\nerror: line 4: the line is over 1000 bytes long\n"
    );
}

#[test]
fn answers_each_line_at_once_and_stops_quietly_when_the_reader_goes() {
    let mut child = command(&["solve"]).stdin(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    stdin.write_all(b"-\n").unwrap();
    let reader = std::thread::spawn(|| BufReader::new(stdout).lines().next());
    let has_read = || reader.is_finished().then_some(());
    wait::wait_for("the first answer", wait::DEFAULT_TIMEOUT, has_read, String::new);
    assert_eq!(reader.join().unwrap().unwrap().unwrap(), "- 1");
    stdin.write_all(b"4455\n").unwrap();
    drop(stdin);
    assert!(wait_for_exit(&mut child).success());
    assert_eq!(std::io::read_to_string(child.stderr.unwrap()).unwrap(), "");
}

#[test]
fn impossible_resources_are_refused() {
    for flag in [["--threads", "0"], ["--memory", "0"], ["--memory", "4294967295"]] {
        let ran = run(&["solve", flag[0], flag[1], "4455"], "");
        assert!(!ran.ok && ran.out.is_empty() && ran.err.contains(flag[0]), "{ran:?}");
    }
}

#[test]
fn analyzes_in_words() {
    let table = [
        "  1   2   3   4   5   6   7",
        &["|   |   |   |   |   |   |   |"; 6].join("\n"),
        "+---+---+---+---+---+---+---+\n",
        "column  score  for Red after -",
        "     1     -2  loses in 20",
        "     2     -1  loses in 21",
        "     3      0  draws",
        "     4      1  wins in 21 (best)",
        "     5      0  draws",
        "     6     -1  loses in 21",
        "     7     -2  loses in 20\n",
    ];
    assert_eq!(run(&["analyze", "-"], ""), success(&table.join("\n")));
    assert!(run(&["analyze", LATE], "").out.contains("     4      -  full\n"));
    assert_eq!(run(&["analyze", "49"], "").err, "error: move 2 ('9'): there is no such column\n");
}

#[test]
fn analyzes_as_json() {
    let ran = run(&["analyze", "--json", "11111144553"], "");
    let analysis: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(analysis["to_move"], "yellow");
    assert_eq!(analysis["score"], -15);
    assert_eq!(analysis["best_columns"], json!([2, 3, 4, 5, 6, 7]));
    let full = json!({"column": 1, "score": null, "outcome": "full", "in": null, "text": "full"});
    let lost = json!({"column": 2, "score": -15, "outcome": "loss", "in": 1, "text": "loses in 1"});
    assert_eq!(analysis["columns"].as_array().unwrap()[..2], [full, lost]);
}

#[test]
fn a_book_grows_from_what_its_file_holds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.book");
    let make = |depth| {
        let flags = ["--from", "444444126", "--depth", depth, "--threads", "2"];
        run(&[&["book", path.to_str().unwrap()], &flags[..]].concat(), "").out
    };
    assert!(make("1").ends_with(": 7 positions, 7 of them new\n"));
    assert!(make("1").ends_with(": 7 positions, 0 of them new\n"));
    assert!(make("2").ends_with(": 43 positions, 36 of them new\n"));
    assert!(make("3").ends_with(": 43 positions, 0 of them new\n"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let too_deep = run(&["book", path.to_str().unwrap(), "--from", LATE], "");
    assert!(!too_deep.ok && too_deep.err.contains("ends after 11 moves"), "{too_deep:?}");
}

#[test]
fn a_book_never_overwrites_another_file_or_starts_without_a_place() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "my notes").unwrap();
    let ran = run(&["book", notes.to_str().unwrap()], "");
    assert!(!ran.ok && ran.err.contains("notes.txt: this is not a book"), "{ran:?}");
    assert_eq!(fs::read_to_string(notes).unwrap(), "my notes");
    let ran = run(&["book", folder.path().join("nowhere/new.book").to_str().unwrap()], "");
    assert!(!ran.ok && ran.err.contains("new.book"), "{ran:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_quick_published_sets_are_exact() {
    for name in ["Test_L3_R1", "Test_L2_R1", "Test_L2_R2", "Test_L1_R1"] {
        let lines = fs::read_to_string(published(name)).unwrap();
        assert_reproduces(&["solve", "--no-book"], &lines, 1000);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_published_sets_of_the_other_boards_are_exact() {
    for (name, count) in [("5x4", 300), ("6x5", 300), ("8x7", 300), ("8x7-hard", 100), ("9x7", 300)]
    {
        let lines = fs::read_to_string(published(&format!("board-{name}.txt"))).unwrap();
        assert_reproduces(&["solve"], &lines, count);
    }
}

#[test]
fn every_command_takes_a_boards_name() {
    let ran = run(&["solve"], "5x4:- 9\n7x6:4455\n9x7:4455\nfive:223344 1\n3x3:1\n");
    assert_eq!(ran.out, "5x4:- 0\n7x6:4455 18\n9x7:4455 29\nfive:223344 28\n");
    assert!(ran.err.starts_with("error: line 5: this does not work for tic-tac-toe"), "{ran:?}");
    let table = run(&["analyze", "8x7:44553"], "").out;
    assert!(table.ends_with("     8    -25  loses in 1 (best)\n"), "{table}");
    let review = run(&["review", "6x5:3344552", "--json"], "").out;
    let review: serde_json::Value = serde_json::from_str(&review).unwrap();
    assert_eq!((&review["game"], &review["exact_from"]), (&"6x5:3344552".into(), &1.into()));
    assert_eq!(review["moves"][3]["reason"], "allowed-double-threat");
    assert_eq!(run(&["tune", "5x4", "--rounds", "20"], "").out.lines().count(), 4);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_book_equals_the_published_scores() {
    let (file, mut lines) = (File::open(published("exact-scores-ply0-8.txt.gz")), String::new());
    flate2::read::GzDecoder::new(file.unwrap()).read_to_string(&mut lines).unwrap();
    assert_reproduces(&["solve"], &lines, 129_498);
}

#[test]
fn an_empty_argument_is_not_taken_for_the_empty_board() {
    for command in ["solve", "analyze"] {
        let ran = run(&[command, " "], "");
        assert!(!ran.ok && ran.out.is_empty() && ran.err.contains("write -"), "{ran:?}");
    }
}

#[test]
fn solve_reads_its_own_output_and_guesses_at_nothing_else() {
    let ran = run(&["solve"], "45461667\n4 4 5 3\n4, 5\n4 5\n1.4 5\n4453 1/2-1/2\n");
    assert_eq!(ran, success("45461667 11\n4453 -2\n45 2\n4 -1\n45 2\n4453 -2\n"));
    assert_eq!(run(&["solve"], &ran.out), ran);
    let ran = run(&["solve"], "4453 a note\n4453 -2 1234\n4453 99\n");
    assert_eq!((ran.out.as_str(), ran.err.matches("move 5 cannot be read").count()), ("", 3));
    for command in ["analyze", "review"] {
        let ran = run(&[command, "45461667 11"], "");
        assert!(!ran.ok && ran.err.contains("move 9 cannot be read"), "{ran:?}");
    }
}

#[test]
fn files_that_were_joined_may_each_have_a_byte_order_mark() {
    assert_eq!(run(&["solve"], "\u{feff}-\r\n\u{feff}4455\r\n"), success("- 1\n4455 18\n"));
}

#[test]
fn a_bad_line_still_fails_when_the_reader_leaves_early() {
    let mut child = command(&["solve"]).stdin(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"9\n4\n4\n").unwrap();
    assert_eq!(wait_for_exit(&mut child).code(), Some(1));
}
