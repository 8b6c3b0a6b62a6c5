//! Records the animation at the top of the README.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::File;

use gif::{Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use super::{in_a_browser, play};
use crate::support::browser::Browser;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/sandbox.gif");
const SIZE: (u16, u16) = (390, 540);

/// The index of a pixel that is the same as in the frame before.
const UNCHANGED: u8 = 255;

type Rgb = [u8; 3];

#[test]
#[ignore = "rewrites docs/sandbox.gif, and needs chromium, chromedriver and an emoji font"]
fn record_the_animation() {
    let (_sandbox, browser) = in_a_browser((SIZE.0.into(), SIZE.1.into()));
    browser.press("Send /c4 start @player2");
    browser.see("//article//button[.='7']");
    let mut shots = vec![(shot(&browser), 220)];
    for (column, player) in "45566767737".chars().zip(["player1", "player2"].into_iter().cycle()) {
        play(&browser, player, column);
        browser.see(&format!("//article[not(contains(., '@{player}, your turn'))]"));
        shots.push((shot(&browser), 80));
    }
    browser.read("you win");
    shots.last_mut().unwrap().1 = 450;
    write_gif(&shots);
}

fn shot(browser: &Browser) -> Vec<Rgb> {
    browser.wait_until("[...document.images].every((it) => it.complete)");
    browser.wait_until_settled();
    browser.value("document.activeElement.blur()");
    let colours = |shot: Pixmap| shot.data().chunks(4).map(|it| [it[0], it[1], it[2]]).collect();
    colours(browser.screenshot())
}

/// Each shot comes with how long it lasts, in hundredths of a second.
fn write_gif(shots: &[(Vec<Rgb>, u16)]) {
    let palette = palette(shots.iter().flat_map(|(shot, _)| shot));
    let nearest =
        |colour: Rgb| (0..).zip(&palette).min_by_key(|(_, it)| distance(colour, **it)).unwrap().0;
    let mut known = HashMap::new();
    let file = File::create(FILE).unwrap();
    let mut encoder = Encoder::new(file, SIZE.0, SIZE.1, palette.as_flattened()).unwrap();
    encoder.set_repeat(Repeat::Infinite).unwrap();
    let mut before: &[Rgb] = &[];
    for (shot, delay) in shots {
        let index = |(at, colour): (usize, &Rgb)| match before.get(at) {
            Some(old) if old == colour => UNCHANGED,
            _ => *known.entry(*colour).or_insert_with(|| nearest(*colour)),
        };
        let pixels: Vec<u8> = shot.iter().enumerate().map(index).collect();
        let frame = Frame::from_indexed_pixels(SIZE.0, SIZE.1, pixels, Some(UNCHANGED));
        encoder.write_frame(&Frame { delay: *delay, ..frame }).unwrap();
        before = shot;
    }
}

/// Gives the commonest colours, less any that is very like a commoner one.
fn palette<'a>(pixels: impl Iterator<Item = &'a Rgb>) -> Vec<Rgb> {
    let mut counts = HashMap::<Rgb, u32>::new();
    pixels.for_each(|&colour| *counts.entry(colour).or_default() += 1);
    let mut all = Vec::from_iter(counts);
    all.sort_by_key(|&(colour, count)| (Reverse(count), colour));
    let mut palette = Vec::new();
    for (colour, _) in all {
        if palette.len() < UNCHANGED.into() && palette.iter().all(|&it| distance(colour, it) > 100)
        {
            palette.push(colour);
        }
    }
    palette
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
