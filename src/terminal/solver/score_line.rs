//! Telling a line's moves from a score or a note that follows them.

/// No board has a score further from zero.
const HIGHEST_SCORE: u8 = 32;

/// Returns the moves in a line of `c4 solve`. Published sets have `MOVES SCORE`, so `4 5` is one
/// move and a score, while `4 5 5` and `44 53 3` are moves alone.
pub fn moves_in(line: &str) -> &str {
    let line = line.trim();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [moves, score] if is_score(score) && !moves.ends_with([',', '.', ';', ')']) => moves,
        [first, second, ref rest @ ..] if is_whole(first) && !goes_on(first, second, rest) => first,
        _ => without_negative_score(line),
    }
}

/// Returns the moves in an argument, less a score that could not be taken for more moves.
pub fn without_plain_score(argument: &str) -> &str {
    match argument.split_whitespace().collect::<Vec<_>>()[..] {
        [moves, score] if moves.len() > 1 && is_score(score) && score.contains(['0', '8', '9']) => {
            moves
        }
        _ => without_negative_score(argument.trim()),
    }
}

fn without_negative_score(line: &str) -> &str {
    match line.rsplit_once(char::is_whitespace) {
        Some((moves, score)) if score.starts_with('-') && is_score(score) => moves,
        _ => line,
    }
}

fn is_score(word: &str) -> bool {
    word.parse::<i8>().is_ok_and(|score| score.unsigned_abs() <= HIGHEST_SCORE)
}

/// Whether a word could be a whole move string.
fn is_whole(word: &str) -> bool {
    word == "-" || is_digits(word)
}

/// Whether the second word is more moves, in groups as long as the first, or a separator.
fn goes_on(first: &str, second: &str, rest: &[&str]) -> bool {
    let group = second.trim_end_matches(|it: char| it.is_ascii_punctuation());
    let is_last_group = rest.is_empty() && group.len() < first.len();
    !second.contains(char::is_alphanumeric)
        || is_digits(group) && (group.len() == first.len() || is_last_group)
}

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

#[test]
fn a_score_or_a_note_is_dropped_and_separated_moves_are_kept() {
    for (line, moves) in [
        ("4453 -2", "4453"),
        ("4453 2", "4453"),
        ("4 5", "4"),
        ("- 1", "-"),
        ("44 12", "44"),
        ("ddec 2", "ddec"),
        ("4453 2 1234 56", "4453"),
        ("4453 a note", "4453"),
        ("4 4 5 3 -2", "4 4 5 3"),
    ] {
        assert_eq!(moves_in(line), moves);
    }
    for line in ["4 5 5 6 6 3", "4 5 0", "4, 5", "44 53 3", "4453 366", "4 - 4", "1. d1", "d d"] {
        assert_eq!(moves_in(line), line);
    }
    assert_eq!(
        ["4 5", "4 0", "4455 18", "44 -1"].map(without_plain_score),
        ["4 5", "4 0", "4455", "44"]
    );
}
