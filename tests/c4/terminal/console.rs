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
    assert!(output.starts_with("\n0 1 2 3 4 5 6\n. . . . . . .\n"));
    assert!(output.contains(". . . Y Y Y .\n. . . R R R R\n\nRed wins!"));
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
    assert!(output.contains("O O X\n3 X 5\nX 7 8\n\nX wins!"));
}

#[test]
fn the_computer_plays_yellow_and_blocks() {
    let output = play(&["--level", "hard"], "0\n0\n0\n0\n9\n");
    assert_eq!(output.matches("The computer (Yellow) goes in").count(), 4);
    assert!(!output.contains(YELLOW) && !output.contains("Red wins"));
}
