//! The builder on small trees, the file format, and the embedded book against itself.

use std::num::NonZeroUsize;

use fastrand::Rng;

use super::*;
use crate::engine::solver::tests::{Minimax, after, bookless, position, random_position};
use crate::engine::solver::{Cancel, Solver, SolverOptions, bitboard_of};
use crate::rules::{Move, Position};

/// Builds three moves deep below `root`. Returns the partial book as an error after `budget`
/// searches.
fn build(book: Book, root: &Position, mut budget: usize) -> Result<Book, Book> {
    let report = |progress: Progress| {
        budget -= 1;
        if budget == 0 { Err(progress.book.clone()) } else { Ok(()) }
    };
    let builder =
        Builder { book, solver: &bookless(1), threads: NonZeroUsize::new(2).unwrap(), report };
    builder.finish(Plan { root: bitboard_of(root).unwrap(), depth: 3, reply_depth: 5 })
}

fn children(game: &Position) -> impl Iterator<Item = Position> {
    let next = game.legal_moves().map(|choice| after(game, choice));
    next.filter(|next| next.outcome().is_none())
}

/// Checks every entry within `depth` moves against minimax. Returns how many had replies.
fn check(book: &Book, game: &Position, depth: i32, plain: &mut Minimax) -> usize {
    let Some(entry) = book.get(bitboard_of(game).unwrap()) else {
        assert!(depth < 2, "{} is missing", game.to_moves());
        return 0;
    };
    assert_eq!(entry.score, plain.score(game), "{}", game.to_moves());
    let reply = entry.reply.and_then(Move::from_index);
    assert!(reply.is_none_or(|reply| plain.move_score(game, reply) == entry.score));
    let deeper = children(game).map(|next| check(book, &next, depth - 1, plain));
    deeper.sum::<usize>() + usize::from(reply.is_some())
}

#[test]
fn a_built_book_equals_minimax() {
    let mut rng = Rng::with_seed(1);
    let mut replies = 0;
    for plies in 29..42 {
        let root = random_position(&mut rng, plies, true);
        let book = build(Book::default(), &root, usize::MAX).unwrap();
        replies += check(&book, &root, 5, &mut Minimax::default());
    }
    assert!(replies > 50, "{replies}");
}

#[test]
fn an_interrupted_build_resumes_and_a_finished_one_searches_nothing() {
    let root = random_position(&mut Rng::with_seed(2), 28, true);
    let partial = build(Book::default(), &root, 10).unwrap_err();
    assert_eq!(partial.len(), 10);
    let whole = build(Book::decode(&partial.encode()).unwrap(), &root, usize::MAX).unwrap();
    check(&whole, &root, 5, &mut Minimax::default());
    assert_eq!(build(whole.clone(), &root, 1), Ok(whole));
}

#[test]
fn a_reply_is_mirrored_with_its_position() {
    let bitboard = |moves| bitboard_of(&position(moves)).unwrap();
    for (stored, mirrored) in [("112", "776"), ("776", "112")] {
        let mut book = Book::default();
        book.insert(bitboard(stored), Entry { score: -3, reply: Some(2) });
        assert_eq!(book.get(bitboard(stored)), Some(Entry { score: -3, reply: Some(2) }));
        assert_eq!(book.get(bitboard(mirrored)), Some(Entry { score: -3, reply: Some(4) }));
    }
}

#[test]
fn a_cut_or_altered_file_is_refused() {
    let root = random_position(&mut Rng::with_seed(3), 30, true);
    let book = build(Book::default(), &root, usize::MAX).unwrap();
    let bytes = book.encode();
    assert_eq!(Book::decode(&bytes), Ok(book));
    for index in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[index] ^= 1;
        assert_eq!(Book::decode(&altered), Err(FormatError));
        assert_eq!(Book::decode(&bytes[..index]), Err(FormatError));
    }
}

#[test]
fn the_embedded_book_is_small_and_has_all_that_the_builder_would_add() {
    assert!(include_bytes!("classic.book").len() < 1_000_000);
    let book = Book::embedded().clone();
    let report = |progress: Progress| Err(progress.ply);
    let builder = Builder { book, solver: &bookless(1), threads: NonZeroUsize::MIN, report };
    let rebuilt =
        builder.finish(Plan { root: Bitboard::default(), depth: DEPTH, reply_depth: REPLY_DEPTH });
    // The builder works the shallow levels out afresh, so this checks them against the deepest.
    assert!(rebuilt.unwrap() == *Book::embedded());
}

#[test]
fn embedded_replies_keep_the_score_and_need_no_search() {
    let perfect = Solver::new(SolverOptions::default()).unwrap();
    let plain = bookless(1);
    let mut rng = Rng::with_seed(4);
    let cancel = Cancel::new();
    for last in [REPLY_DEPTH, REPLY_DEPTH - 1].repeat(4) {
        let (mut game, mut before) = (position("-"), position("-"));
        while game.moves().len() <= last.into() && game.outcome().is_none() {
            let ours = game.moves().len() % 2 == usize::from(last % 2);
            let choice = if ours {
                perfect.best_move(&game, rng.u64(..), &cancel).ok()
            } else {
                rng.choice(game.legal_moves().collect::<Vec<_>>())
            };
            before = game;
            game = after(&before, choice.unwrap());
        }
        let score = perfect.score(&before, &cancel).unwrap().value();
        assert!(game.outcome().is_some() || plain.score(&game, &cancel).unwrap().value() == -score);
    }
    assert_eq!(perfect.nodes(), 0);
}
