use fastrand::Rng;

use super::*;

fn read(text: &str) -> String {
    Position::from_pasted(text).map_or_else(|error| error.to_string(), |it| it.to_shared())
}

#[test]
fn every_form_gives_the_same_position() {
    for texts in [
        "4453|4, 4, 5, 3|4 4\t5\n3|4-4-5-3|[4;4;5;3]|\"4453\"|`4453`|４、４、５、３|7x6:4453",
        "ddec|D D E C|d1d2e1c1|d1-d2-e1-c1|4!4?5!?3??|4! 4 5?? 3|d1! d2 e1?! c1",
        "1. 4 4 2. 5 3|1.4 4 2.5 3|1. 4 4,2. 5 3|1.D1 D2 2.E1 C1|1. d1 d2 2. e1 c1 3.",
        "1.4 2.4 3.5 4.3|1. d1 2. d2 3. e1 4. c1|1.4 2.4 3.5 4.3 5.resign|1. 4 4 2. 5 3 3. Resigns 0-1",
        "4453 1/2-1/2|4453 ½-½|4453 1-0|4 4 5 3 0-1|ddec resign",
        "Game `9f3c` · moves `4453`|-# Last move: 🟡 Yellow in column 3 · Game 12 · moves 4453",
        "Moves 4453|Moves `4453` (edited)|-# 棋譜 `4453`|Ходы `4453`",
        "https://connect4.gamesolver.org/?pos=4453|connect4.gamesolver.org/?pos=4453&b=2",
        "<https://connect4.gamesolver.org/en/?a=1&pos=4453#top>",
    ] {
        texts.split('|').for_each(|text| assert_eq!(read(text), "4453", "{text}"));
    }
}

#[test]
fn other_boards_and_the_empty_one_are_read() {
    assert_eq!(["`6X5: c c d`", "3x3:1 5", "9x7:i1"].map(read), ["6x5:334", "3x3:15", "9x7:9"]);
    assert_eq!(["-", "https://connect4.gamesolver.org/?pos="].map(read), ["-", "-"]);
    assert_eq!(["five:-", "moves five:12"].map(read), ["five:-", "five:12"]);
}

#[test]
fn digits_that_are_no_moves_are_refused_where_they_stand() {
    for (texts, number) in [
        ("45461667 11", 9),
        (
            "4453 · move 5|4453 -2|4453 2|4453 0|4453 2-1|4453,2|4453 a note|4 4 5 3 -2|4 4 5 3 11|4-4-5-3 1",
            5,
        ),
        ("1.4 2.4 3.5 4.3 2|1. 4 4 2. 5 3 1|4453 1-0 4|ddec 2", 5),
        ("44 53|4 4 2. 5 3|4-4--5", 3),
        ("4 45 3|4 1. 5", 2),
        ("1. 2. 3. 4|1.44 2.53|44-53|,,,|\"\"|6x5:", 1),
    ] {
        for text in texts.split('|') {
            let error = Position::from_pasted(text).err();
            assert_eq!(error, Some(PasteError::Unreadable { number }), "{text}");
        }
    }
}

#[test]
fn what_is_wrong_is_named() {
    for (text, error) in [
        ("Game `9f3c` · moves `4458`", "move 4 ('8'): there is no such column"),
        ("Round 1", "move 1 ('r'): there is no such column"),
        ("4403", "move 3 ('0'): columns count from 1"),
        ("1-0", "move 2 ('0'): columns count from 1"),
        ("4 4 5 8", "move 4 ('8'): there is no such column"),
        ("ddh", "move 3 ('h'): there is no such column"),
        ("d d 4", "move 3 ('4'): there is no such column"),
        ("1) 4 4 2) 5 3", "move 2 (')'): there is no such column"),
        ("3x3:a", "move 1 ('a'): there is no such column"),
        ("aaaaaaa", "move 7 ('a'): that column is full"),
        ("1. d1 d3", "move 2 (d3): that piece lands on d2"),
        ("d0", "move 1 (d0): that piece lands on d1"),
        ("1. 4 4 3. 5 3", "the move number 3 stands where 2 should"),
        ("2.4 3.5 4.3", "the move number 2 stands where 1 should"),
        ("https://example.com/4453", "the link has no position in it, as in ?pos=4453"),
    ] {
        assert_eq!(read(text), error);
    }
}

#[test]
fn a_drawing_of_a_board_is_told_from_moves() {
    let console = Position::from_pasted("4453").unwrap().to_string();
    for text in [
        &console,
        "⚪⚪⚪🟡⚪⚪⚪ ⚪⚪🟡🔴🔴⚪⚪",
        "0000000 0002000 0021100",
        &":white_circle:".repeat(7),
        "|.|.|O|X|X|.|.|",
    ] {
        assert_eq!(Position::from_pasted(text), Err(PasteError::Grid), "{text}");
    }
}

#[test]
fn no_text_panics_and_no_number_or_result_is_played() {
    let parts: Vec<_> =
        "4|4|1.|2.|3.|1-0|1/2-1/2|11|-| | | |,|!|·|é|金|🔴|:|d".split('|').collect();
    let mut rng = Rng::with_seed(26);
    for _ in 0..20_000 {
        let words: Vec<_> = (0..rng.u8(..7)).map(|_| parts[rng.usize(..parts.len())]).collect();
        if let Ok(position) = Position::from_pasted(&words.concat()) {
            assert_eq!(Position::from_pasted(&position.to_shared()), Ok(position));
        }
        let spaced = format!("4 {}", words.join(" "));
        let moves = Position::from_pasted(&spaced).map(|it| it.to_moves()).unwrap_or_default();
        assert!(moves.chars().all(|it| it == '4'), "{spaced}: {moves}");
    }
}
