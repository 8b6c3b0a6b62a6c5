//! `c4 play`, through a pipe.

use crate::support::program::Program;

const RED: &str = "Which column would Red like to go in (9 to quit)";
const YELLOW: &str = "Which column would Yellow like to go in (9 to quit)";

fn play(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let (succeeded, output) = Program::new(&[&["play"], args].concat()).run(input);
    assert!(succeeded && output.ends_with("Thanks for playing.\n"), "{output}");
    output
}

/// Gives the lines that play a move string, whose columns count from 1, on the console.
fn typed(moves: &str) -> String {
    moves.bytes().flat_map(|digit| [char::from(digit - 1), '\n']).collect()
}

#[test]
fn a_win_is_announced_and_another_game_offered() {
    let output = play(&[], typed("4455667") + "maybe\nY\n" + &typed("6654574544") + "n\n");
    assert!(output.starts_with("\n  0   1   2   3   4   5   6\n|   |   |   |   |   |   |   |\n"));
    let end = "|   |   |   | R | R | R | R |\n+---+---+---+---+---+---+---+\n\nRed wins!";
    assert!(output.contains(end) && output.contains("c4 review 4455667\n"), "{output}");
    assert!(output.contains("Yellow wins!"));
    assert_eq!(output.matches("play again?").count(), 3);
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_move_wins() {
    assert!(play(&[], typed("156773731413476534472373522264422156165561")).contains("it's a draw"));
    let won = play(&[], typed("211131416572345677654327654322345677654321"));
    assert!(won.contains("Yellow wins!") && !won.contains("draw"));
}

#[test]
fn after_a_full_column_the_same_player_goes_again() {
    let output = play(&[], typed("1111111") + "9\n");
    assert!(output.contains(&format!("{RED}\nThat column is full. Choose another.\n{RED}\n")));
}

#[test]
fn after_anything_that_is_not_a_column_the_same_player_goes_again() {
    let junk =
        [&b"7\n8\n-1\n\nx\n3 3\n99999999999999999999\n\xff\xfe\n"[..], &vec![b'3'; 5000], b"\n"]
            .concat();
    let output = play(&[], junk);
    assert_eq!(output.matches("That is not a column").count(), 9);
    assert!(!output.contains(YELLOW));
}

#[test]
fn input_from_windows_reads_the_same() {
    assert_eq!(play(&[], "\u{feff}3\r\n 4 \r\n9\r\n5\r\n"), play(&[], "3\n4"));
}

#[test]
fn tic_tac_toe_is_played_by_square() {
    let output = play(&["--game", "ttt"], "4\n4\n0\n2\n1\n6\nno\n");
    assert!(output.contains("That square is taken"));
    assert!(
        output.contains("| O | O | X |\n| 3 | X | 5 |\n| X | 7 | 8 |\n+---+---+---+\n\nX wins!")
    );
}

#[test]
fn the_computer_plays_yellow_and_blocks() {
    let output = play(&["--level", "hard"], "0\n0\n0\n0\n9\n");
    assert_eq!(output.matches("The computer (Yellow) goes in").count(), 4);
    assert!(!output.contains(YELLOW) && !output.contains("Red wins"));
}

#[test]
fn another_board_can_be_played_with_the_computer_first_and_then_reviewed() {
    let output = play(&["--board", "5x4", "--level", "hard", "--first", "computer"], "0\n9\n");
    assert!(output.starts_with("\n  0   1   2   3   4\n") && output.contains(YELLOW), "{output}");
    let moves = output.split("c4 review ").nth(1).unwrap().lines().next().unwrap();
    assert!(moves.starts_with("5x4:") && moves.len() == 7 && &moves[5..6] == "1", "{moves}");
    assert!(Program::new(&["review", moves]).run("").0);
}

#[test]
fn flags_that_do_not_go_together_are_named() {
    for (args, words) in [
        ("--game ttt --board 5x4", "leave out --board"),
        ("--board 9x7 --level perfect", "too large"),
        ("--first computer", "--level"),
        ("--board 3x3", "possible values"),
    ] {
        let args: Vec<_> = ["play"].into_iter().chain(args.split(' ')).collect();
        let (succeeded, output) = Program::new(&args).run("");
        assert!(!succeeded && output.contains(words), "{output}");
    }
}

#[test]
fn pieces_are_in_colour_only_on_a_terminal() {
    let forced = Program::new(&["play"]).env("CLICOLOR_FORCE", "1").run("3\n3\n").1;
    assert!(forced.contains("\x1b[31m\x1b[1mR") && forced.contains("\x1b[33m\x1b[1mY"), "{forced}");
    assert!(!play(&[], "3\n3\n").contains('\x1b'));
}

#[test]
fn the_first_screen_of_help_leaves_out_the_makers_of_built_in_data() {
    let help = Program::new(&["-h"]).run("").1;
    for command in ["book", "tune", "puzzles"] {
        assert!(help.contains("\n  analyze ") && !help.contains(command), "{help}");
        assert!(Program::new(&["help", command]).run("").0);
    }
}
