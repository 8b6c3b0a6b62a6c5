//! Telling a line's moves from a score or a note that follows them.

use crate::rules::{Position, Variant, split_board, trim_separators};

/// No board has a score further from zero.
const HIGHEST_SCORE: u8 = 32;

/// Returns the moves in a line of `c4 solve`. Published sets have `MOVES SCORE`, so `4 5` is one
/// move and a score, while `4 5 5` and `44 53 3` are moves alone.
pub fn moves_in(line: &str) -> &str {
    let line = line.trim();
    let (variant, moves) = split_board(line);
    let moves = moves.trim_start();
    let [first, second, ref rest @ ..] = moves.split_whitespace().collect::<Vec<_>>()[..] else {
        return line;
    };
    let is_group = first.len() == second.len()
        && !is_plain_score(variant, second)
        && rest.first().is_some_and(|third| third.len() <= first.len() + 1);
    let is_scored = is_score(second) && !is_group && !first.ends_with([',', '.', ';', ')']);
    let up_to_first = &line[..line.len() - moves.len() + first.len()];
    if is_scored || has_note(line, up_to_first, first, second) { up_to_first } else { line }
}

/// Returns the moves in an argument, which may be a line that `c4 solve` printed.
pub fn without_plain_score(argument: &str) -> &str {
    let (variant, moves) = split_board(argument);
    match moves.split_whitespace().collect::<Vec<_>>()[..] {
        [moves, score] if moves.len() > 1 && is_plain_score(variant, score) => {
            argument.trim().trim_end_matches(score).trim_end()
        }
        _ => argument,
    }
}

/// Whether a line is one move string and then words that are no moves. `up_to_first` is the line
/// as far as the end of `first`, with any board's name.
fn has_note(line: &str, up_to_first: &str, first: &str, second: &str) -> bool {
    let after = trim_separators(&line[up_to_first.len()..]);
    let is_apart = first.len() > 1 && first.len() != second.len() && is_digits(second);
    (first == "-" || is_digits(first))
        && (after.starts_with(|it: char| !it.is_numeric()) || is_apart)
        && (first == "-" || Position::from_pasted(line).is_err())
}

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_score(word: &str) -> bool {
    word.parse::<i8>().is_ok_and(|score| score.unsigned_abs() <= HIGHEST_SCORE)
}

/// Whether a word is a score that could be taken neither for moves nor for one mistyped move.
fn is_plain_score(variant: Variant, word: &str) -> bool {
    let is_no_move = |it: u8| it != b'+' && !(b'1'..=b'0' + variant.move_count()).contains(&it);
    is_score(word) && word.len() > 1 && word.bytes().any(is_no_move)
}

#[test]
fn a_score_or_a_note_is_dropped_and_separated_moves_are_kept() {
    for line in ["4453 -2", "4453 2", "4453 2 1234 56", "4453 a note", "4453 # 2", "4453 -> win"] {
        assert_eq!(moves_in(line), "4453");
    }
    for line in ["4 5", "- 1", "- bad", "44 12", "44 10 55", "ddec 2", "1 2 1234"] {
        assert_eq!(Some(moves_in(line)), line.split(' ').next());
    }
    for line in ["4 5 5 6 6 3", "4 5 0", "4, 5", "44 53 3", "4453 366", "4 45 3", "445 36 2"] {
        assert_eq!(moves_in(line), line);
    }
    for line in ["4 - 4", "1. d1", "1 d d", "d d", "4 4 x 3"] {
        assert_eq!(moves_in(line), line);
    }
    assert_eq!(["4 5", "4453 0", "4455 18"].map(without_plain_score), ["4 5", "4453 0", "4455"]);
}

#[test]
fn a_boards_name_changes_only_which_digits_are_columns() {
    for line in ["6x5:3 3 4", "7x6:3 3 4", "6x5: 3 3 4", "8x7:44 18 3"] {
        assert_eq!(moves_in(line), line);
    }
    for line in ["6x5:334 -2", "6x5:334 0", "6x5:334 a note"] {
        assert_eq!(moves_in(line), "6x5:334");
    }
    assert_eq!(moves_in("6x5:- 0"), "6x5:-");
    let arguments = ["8x7:44553 18", "8x7:44553 19"];
    assert_eq!(arguments.map(without_plain_score), ["8x7:44553 18", "8x7:44553"]);
}
