//! Replays, on Discord and at the command line.

use c4::sandbox::{Channel, Fault};

use crate::support::program::Program;
use crate::support::*;

const DRAW: &str = "156773731413476534472373522264422156165561";
const TILE: usize = 56;

/// A GIF's whole picture after each frame, with how long it lasts.
struct Film {
    width: usize,
    frames: Vec<(Vec<u8>, u16)>,
}

impl Film {
    fn of(gif: &[u8]) -> Self {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(gif).unwrap();
        let width = usize::from(decoder.width());
        let (mut canvas, mut frames) =
            (vec![0; 4 * width * usize::from(decoder.height())], Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (y, line) in
                (usize::from(frame.top)..).zip(frame.buffer.chunks(4 * usize::from(frame.width)))
            {
                canvas[4 * (y * width + usize::from(frame.left))..][..line.len()]
                    .copy_from_slice(line);
            }
            frames.push((canvas.clone(), frame.delay));
        }
        Self { width, frames }
    }

    /// Gives the colour at an offset in each tile of a frame: `R`, `Y`, `W` for white, `G` for green, or `.`.
    fn tiles(&self, frame: usize, offset: usize) -> Vec<String> {
        let pixels = &self.frames[frame].0;
        let letter = |x: usize, y: usize| match pixels[4 * (y * self.width + x)..] {
            [200..=255, 200..=255, 200..=255, ..] => 'W',
            [200..=255, 150..=255, ..] => 'Y',
            [200..=255, ..] => 'R',
            [_, 200..=255, ..] => 'G',
            _ => '.',
        };
        let row = |y| (offset..self.width).step_by(TILE).map(|x| letter(x, y)).collect();
        (TILE + offset..pixels.len() / 4 / self.width).step_by(TILE).map(row).collect()
    }
}

fn written(args: &[&str], name: &str) -> Vec<u8> {
    let mut program =
        Program::new(&[&["replay", "-o", name], args].concat()).file(name, "old").start();
    assert!(program.wait().success(), "{}", program.log());
    std::fs::read(program.folder.path().join(name)).unwrap()
}

#[test]
fn pieces_fall_the_winning_line_lights_up_and_the_last_frame_holds() {
    let film = Film::of(&written(&["4455667"], "game.gif"));
    let (last, middle) = (film.frames.len() - 1, TILE / 2);
    assert_eq!(film.tiles(0, middle).concat(), ".".repeat(42));
    for row in 0..6 {
        assert_eq!(
            film.tiles(row + 1, middle).concat().match_indices('R').collect::<Vec<_>>(),
            [(7 * row + 3, "R")]
        );
    }
    assert_eq!(film.tiles(last - 1, middle)[4..], ["...YYY.", "...RRRR"]);
    assert_eq!(film.tiles(last, middle)[4..], ["...YYY.", "...WWWW"]);
    assert_eq!(film.tiles(last, 1)[4..], [".......", "...GGGG"]);
    assert!(!film.tiles(last - 1, 1).concat().contains('G'));
    assert!(film.frames[last].1 >= 300 && film.frames.iter().all(|(_, delay)| *delay >= 2));
}

#[test]
fn a_full_board_is_small_and_its_png_is_the_last_frame() {
    let gif = written(&[DRAW], "game.gif");
    assert!(gif.len() < 200_000, "{}", gif.len());
    let png = tiny_skia::Pixmap::decode_png(&written(&[DRAW], "END.PNG")).unwrap();
    assert!(png.data() == Film::of(&gif).frames.last().unwrap().0);
}

#[test]
fn every_board_has_a_replay_even_with_no_moves() {
    for (board, width) in [("5x4", 5), ("6x5", 6), ("8x7", 8), ("9x7", 9), ("five", 9), ("3x3", 3)]
    {
        assert_eq!(Film::of(&written(&[&format!("{board}:123")], "a.gif")).width, width * TILE);
    }
    assert_eq!(Film::of(&written(&["-"], "a.gif")).frames.len(), 1);
}

#[test]
fn a_bad_argument_is_named_and_the_file_is_left_alone() {
    for (moves, name, words) in [
        ("448", "a.gif", "move 3"),
        ("", "a.gif", "empty"),
        ("44", "a.jpg", ".gif or .png"),
        ("44", "no/a.gif", "cannot write"),
    ] {
        let mut program = Program::new(&["replay", moves, "-o", name]).file("a.gif", "old").start();
        assert!(!program.wait().success() && program.log().contains(words), "{}", program.log());
        assert_eq!(std::fs::read(program.folder.path().join("a.gif")).unwrap(), b"old");
    }
}

#[test]
fn the_button_posts_the_gif_with_alt_text_and_pings_nobody() {
    let t = Table::new();
    let board = t.game("4455667");
    let (click, double) = (t.tap(CAROL, &board, "Replay"), t.tap(CAROL, &board, "Replay"));
    let kind = |id| t.until(|world| world.interactions[&id].response).0;
    assert_eq!(kind(click) + kind(double), 5 + 6, "one posts, and the other is only acknowledged");
    let replay = t.answer(if kind(click) == 5 { click } else { double });
    assert_public(&replay, "Red won after 7 moves");
    let (name, alt_text, gif) = t.file_in(&replay);
    assert!(name == "replay.gif" && gif == written(&["4455667"], "a.gif"));
    assert!(alt_text.contains("4, 4, 5, 5, 6, 6, 7. Red wins with 4 in a row"), "{alt_text}");
    assert_eq!(t.pings(), ["<@2>"]);
}

#[test]
fn tic_tac_toe_and_a_stopped_game_have_replays() {
    let t = Table::new();
    let board = t.click_through(t.say(ALICE, "/ttt start <@2>"), "15283");
    assert!(t.file_in(&t.press(BOB, &board, "Replay")).1.contains("X wins with 3"));
    assert_public(&t.say(CAROL, "/c4 replay game:3x3:15283"), "X won after 5");
    t.game("44");
    let stopped = t.say(MODERATOR, "/c4 stop <@1>");
    assert_eq!(buttons(&stopped), "Review Replay");
    assert_public(&t.press(BOB, &stopped, "Replay"), "No result after 2 moves");
}

#[test]
fn without_permission_the_player_gets_the_moves_and_the_reason() {
    let t = Table::new();
    t.world().channels.insert(MAIN, Channel { no_files: true, ..Channel::default() });
    let text = t.press(BOB, &t.game("4455667"), "Replay");
    assert_private(&text, BOB, "`4455667`");
    assert_private(&text, BOB, "Attach Files");
}

#[test]
fn an_upload_is_tried_again_or_gives_way_to_the_moves() {
    let mut t = Table::new();
    t.game("4455667");
    t.inject("PATCH", Fault::LostAnswer);
    t.inject("PATCH", Fault::Status(502));
    let before = t.world().exchanges.len();
    let replay = t.say(ALICE, "/c4 replay");
    t.until(|world| (world.exchanges.len() == before + 4).then_some(()));
    assert_eq!(t.now(&replay).attachments.len(), 1);
    // The permission goes between the command and the upload.
    let mut world = t.world();
    let asked = world.type_command(ALICE, MAIN, "/c4 replay").unwrap();
    world.channels.insert(MAIN, Channel { no_files: true, ..Channel::default() });
    drop(world);
    t.expected.push(50013);
    assert_public(&t.answer(asked), "Attach Files");
}
