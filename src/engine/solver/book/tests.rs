//! The index, the builder on a small tree, the file format, and the embedded book.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use fastrand::Rng;

use super::*;
use crate::engine::solver::tests::{after, bookless, position, random_position};
use crate::engine::solver::{Cancel, Solver, SolverOptions, bitboard_of};
use crate::rules::Position;

/// Yellow has a four to take, so that some lines end inside the tree.
const ROOT: &str = "121232747";

/// Builds below a position. Returns the partial book as an error after `budget` searches.
fn build(book: Book, root: &str, depth: u8, mut budget: usize) -> Result<Book, Book> {
    let report = |progress: Progress| {
        budget -= 1;
        if budget == 0 { Err(progress.book.clone()) } else { Ok(()) }
    };
    let builder =
        Builder { book, solver: &bookless(1), threads: NonZeroUsize::new(2).unwrap(), report };
    builder.finish(Plan { root: bitboard_of(&position(root)).unwrap(), depth })
}

fn assert_scores(book: &Book, game: &Position, depth: u8, plain: &Solver) {
    let Ok(bitboard) = bitboard_of(game) else { return };
    assert_eq!(
        book.get(bitboard),
        plain.value(bitboard, &Cancel::new()).ok(),
        "{}",
        game.to_moves()
    );
    for choice in game.legal_moves().filter(|_| depth > 0) {
        assert_scores(book, &after(game, choice), depth - 1, plain);
    }
}

#[test]
fn two_positions_share_a_place_only_if_they_are_the_same_or_mirror_images() {
    let (mut rng, mut keys, mut places) = (Rng::with_seed(1), HashMap::new(), HashMap::new());
    for plies in (0..=DEPTH.into()).cycle().take(60_000) {
        let bitboard = bitboard_of(&random_position(&mut rng, plies, false)).unwrap();
        let (key, place) = (bitboard.shared_key(), index::place(bitboard).unwrap());
        assert!(place < index::places());
        assert_eq!(*keys.entry(place).or_insert(key), key);
        assert_eq!(*places.entry(key).or_insert(place), place);
    }
    assert_eq!(index::place(bitboard_of(&position("444444333333")).unwrap()), None);
}

#[test]
fn an_interrupted_build_resumes_and_a_finished_one_searches_nothing() {
    let partial = build(Book::default(), ROOT, 2, 10).unwrap_err();
    assert_eq!(partial.len(), 10);
    let whole = build(Book::decode(&partial.encode()).unwrap(), ROOT, 2, usize::MAX).unwrap();
    assert_scores(&whole, &position(ROOT), 2, &bookless(1));
    assert!(build(whole.clone(), ROOT, 2, 1) == Ok(whole));
}

#[test]
fn a_cut_or_altered_file_is_refused() {
    let bytes = Book::default().encode();
    assert!(Book::decode(&bytes) == Ok(Book::default()));
    for index in [0, HEADER.len(), bytes.len() / 2, bytes.len() - 1] {
        let mut altered = bytes.clone();
        altered[index] ^= 1;
        assert!(Book::decode(&altered).is_err() && Book::decode(&bytes[..index]).is_err());
    }
}

#[test]
fn the_embedded_book_is_under_four_megabytes_and_whole() {
    assert!(EMBEDDED.0.len() < 4_000_000);
    let book = Book::decode(&EMBEDDED.0).unwrap();
    // The builder works the shallow levels out afresh, so this checks them against the deepest.
    assert!(build(book.clone(), "-", DEPTH, 1) == Ok(book));
}

#[test]
fn the_deepest_scores_agree_with_a_search_and_the_perfect_player_needs_none_before_them() {
    let (perfect, plain) = (Solver::new(SolverOptions::default()).unwrap(), bookless(1));
    let mut rng = Rng::with_seed(4);
    for _ in 0..30 {
        let game = random_position(&mut rng, DEPTH.into(), true);
        assert_scores(&EMBEDDED, &game, 0, &plain);
        perfect.best_move(&game.rewound(1), rng.u64(..), &Cancel::new()).unwrap();
    }
    assert_eq!(perfect.nodes(), 0);
}
