//! What must hold on every board.

use std::collections::HashSet;

use super::*;

/// Runs a generic function for each board.
macro_rules! on_every_board {
    ($test:ident) => {
        for variant in Variant::connect_four() {
            with_shape!(variant, S => Ok($test::<S>())).unwrap();
        }
    };
}

/// Games with 1 to `most` empty cells. Each move avoids lines, so that few are about to end.
fn endings_on(variant: Variant, seed: u64, most: u8) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    let mut play = move |empty: u8| {
        (0..variant.area() - empty).try_fold(Position::new(variant), |game, _| {
            let next = game.legal_moves().map(|choice| after(&game, choice));
            let mut fit: Vec<_> = next.filter(|next| next.outcome().is_none()).collect();
            rng.shuffle(&mut fit);
            fit.into_iter().min_by_key(|next| wins(next, next.turn()).len())
        })
    };
    (1..=most).cycle().filter_map(move |empty| (0..50).find_map(|_| play(empty)))
}

fn wins(game: &Position, side: Side) -> Vec<Move> {
    crate::engine::threats::wins(game, side)
}

#[test]
fn every_move_scores_as_in_minimax_with_one_table_for_all_boards() {
    let (solver, cancel) = (bookless(1), Cancel::new());
    for variant in Variant::connect_four() {
        let mut seen = HashSet::new();
        for (seed, game) in (0..).zip(endings_on(variant, 1, 12).take(96)) {
            let mut plain = Minimax::default();
            for choice in game.legal_moves() {
                let score = solver.move_score(&game, choice, &cancel).unwrap().unwrap();
                assert_eq!(score.value(), plain.move_score(&game, choice), "{}", game.to_shared());
                seen.insert(score.value().signum());
            }
            let best = solver.best_move(&game, seed, &cancel).unwrap();
            assert_eq!(plain.move_score(&game, best), plain.score(&game), "{}", game.to_shared());
        }
        assert_eq!(seen.len(), 3, "{variant:?}");
    }
}

#[test]
fn every_bound_holds_in_both_builds() {
    fn check<S: Shape>() {
        let (solver, cancel) = (bookless(1), Cancel::new());
        for (index, game) in endings_on(S::VARIANT, 2, 11).take(110).enumerate() {
            let Ok(node) = Node::new(Bitboard::<S>::of(&game).unwrap()) else { continue };
            let exact = i32::from(Minimax::default().score(&game));
            let mut search = solver.search(&cancel, None);
            search.portable = index % 2 == 0;
            for target in [3, -3, 7, -7, 2, -2, 0, 1, -1] {
                let bound = search.test(&node, target).unwrap();
                let holds = if bound >= target { exact >= bound } else { exact <= bound };
                assert!(holds, "{}", game.to_shared());
            }
        }
    }
    on_every_board!(check);
}

#[test]
fn following_up_never_promises_too_much() {
    fn check<S: Shape>() {
        let mut promises = [0; 2];
        for game in endings_on(S::VARIANT, 3, 13).take(650) {
            let Ok(node) = Node::new(Bitboard::<S>::of(&game).unwrap()) else { continue };
            let children = children::Children::of::<S::Bits>(&node);
            if let Some(score) = (0..10).rev().find_map(|target| children.follow_up(&node, target))
            {
                assert!(
                    i32::from(Minimax::default().score(&game)) >= score,
                    "{}",
                    game.to_shared()
                );
                promises[usize::from(node.bitboard.moves_last())] += 1;
            }
        }
        assert!(promises.iter().all(|&count| count >= 5), "{:?} {promises:?}", S::VARIANT);
    }
    on_every_board!(check);
}

#[test]
fn wins_in_one_match_the_referee() {
    fn check<S: Shape>() {
        let mut rng = Rng::with_seed(4);
        for plies in (0..usize::from(S::VARIANT.area()) * 2 / 3).cycle().take(400) {
            let game = random_on(S::VARIANT, &mut rng, plies, false);
            let bitboard = Bitboard::<S>::of(&game).unwrap();
            let found: Vec<_> = bits::each(bitboard.winning_moves()).map(bits::column_of).collect();
            let expected = wins(&game, game.turn()).into_iter().map(|it| usize::from(it.index()));
            assert_eq!(found, expected.collect::<Vec<_>>(), "{}", game.to_shared());
        }
    }
    on_every_board!(check);
}

#[test]
fn the_empty_small_boards_are_draws() {
    let solver = Solver::new(SolverOptions::default()).unwrap();
    for variant in [Variant::Tiny, Variant::Small] {
        let score = solver.score(&Position::new(variant), &Cancel::new());
        assert_eq!(score.unwrap().verdict(), Verdict::Draw);
    }
}

#[test]
fn the_same_pieces_on_two_boards_never_share_an_entry() {
    let solver = bookless(1);
    let table = Table(solver.memory.pairs());
    let answer = |variant, moves, record: bool| {
        with_shape!(variant, S => {
            let slot = table.slot(Bitboard::<S>::of(&Position::from_moves(variant, moves).unwrap()).unwrap());
            if record {
                slot.record(3, 3, 10);
            }
            Ok(slot.bounds().answer(3))
        })
    };
    // 9x7 and five in a row have the very same keys.
    for (own, moves) in Variant::connect_four().flat_map(|it| [(it, "-"), (it, "1123")]) {
        solver.clear();
        assert_eq!(answer(own, moves, true), Ok(Some(3)));
        for other in Variant::connect_four().filter(|&other| other != own) {
            assert_eq!(answer(other, moves, false), Ok(None));
        }
    }
}

#[test]
fn verdicts_count_the_winners_moves_and_columns_has_room_for_seven() {
    let (solver, cancel) = (bookless(1), Cancel::new());
    for variant in Variant::connect_four().filter(|it| it.width() > 5) {
        let moves = if variant == Variant::FiveInARow { "2233445" } else { "33445" };
        let game = Position::from_moves(variant, moves).unwrap();
        let verdict = |game: &Position| solver.score(game, &cancel).unwrap().verdict();
        assert_eq!([&game, &game.rewound(1)].map(verdict), [Verdict::Loss(1), Verdict::Win(2)]);
        let count = solver.columns(&game, &cancel).map(|all| all.iter().flatten().count());
        assert_eq!(count.ok(), Some(variant.width().into()).filter(|&width| width <= 7));
    }
}

#[test]
fn tuning_is_repeatable_and_moves_the_weights() {
    let tuned = |rounds| tune(&bookless(1), Variant::Tiny, 0..rounds, 1).unwrap();
    assert_eq!(tuned(200), tuned(200));
    assert_ne!(tuned(200), tuned(0));
}
