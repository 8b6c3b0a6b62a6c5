use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::engine::solver::tests::{after, position};
use crate::engine::threats::{threatens, wins};
use crate::engine::{Cancel, Engine, Verdict};
use crate::engine::{Remark, Review};
use crate::rules::{Outcome, Side};

fn engine() -> Engine {
    Engine::new(Engine::MEMORY_MIB).unwrap()
}

fn with_judge(test: impl FnOnce(Judge<'_>)) {
    test(Judge { solver: engine().solver(), cancel: &Cancel::new(), is_own: false });
}

fn of_theme(theme: PuzzleTheme) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::embedded().iter().filter(move |puzzle| puzzle.theme == Some(theme))
}

/// Returns the rows as text, or their mirror image if that sorts first.
fn pieces_up_to_mirroring(position: &Position) -> Vec<String> {
    let rows: Vec<String> = position.to_string().lines().skip(1).map(String::from).collect();
    let mirrored = rows.iter().map(|row| row.chars().rev().collect()).collect();
    rows.min(mirrored)
}

#[test]
fn the_set_is_whole_with_no_repeat_no_mirror_image_and_no_forced_block() {
    let all = Puzzle::embedded();
    let mut seen = HashSet::new();
    assert_eq!((all.len(), include_str!("puzzles.txt").lines().count()), (2850, 2850));
    for &theme in PuzzleTheme::VARIANTS {
        assert!(of_theme(theme).count() >= 200, "{theme:?}");
    }
    for position in all.iter().map(Puzzle::position) {
        assert!(seen.insert(pieces_up_to_mirroring(&position)), "{}", position.to_moves());
        assert!(wins(&position, position.turn().other()).is_empty(), "{}", position.to_moves());
    }
}

fn prove_by_scoring_every_column(puzzles: impl Iterator<Item = &'static Puzzle>) {
    let engine = engine();
    for puzzle in puzzles {
        let mut scores = engine.solver().columns(&puzzle.position(), &Cancel::new()).unwrap();
        let best = scores[usize::from(puzzle.answer.index())].take().unwrap();
        let second = scores.into_iter().max().flatten().unwrap();
        let shown = if puzzle.goal() == Goal::Defend { second } else { best };
        assert!(best > second && best.value() >= 0, "{puzzle}");
        assert_eq!(
            shown.verdict(),
            if shown == best { Verdict::Win(puzzle.length) } else { Verdict::Loss(puzzle.length) },
            "{puzzle}"
        );
    }
}

#[test]
fn a_sample_has_one_best_first_move() {
    prove_by_scoring_every_column(Puzzle::embedded().iter().step_by(30));
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_has_one_best_first_move() {
    prove_by_scoring_every_column(Puzzle::embedded().iter());
}

#[test]
fn the_solution_meets_the_longest_defence_and_is_judged_right() {
    let wins = Puzzle::embedded().iter().filter(|it| it.goal() != Goal::Defend);
    with_judge(|judge| {
        for puzzle in wins.step_by(43) {
            let line = judge.solution(&puzzle.position()).unwrap();
            assert_eq!((line[0], line.len()), (puzzle.answer, usize::from(2 * puzzle.length - 1)));
            let mut progress = judge.start(&puzzle.position()).unwrap();
            for (left, &choice) in (1..=puzzle.length).rev().zip(line.iter().step_by(2)) {
                let Progress::ToPlay(position, goal) = &progress else { panic!("{progress:?}") };
                assert_eq!(*goal, Goal::Win(left));
                progress = judge.try_move(position, choice).unwrap();
            }
            let end = line.iter().fold(puzzle.position(), |at, &choice| after(&at, choice));
            assert_eq!(end.outcome(), Some(Outcome::Win(puzzle.position().turn())));
            assert_eq!(progress, Progress::Solved(end));
        }
    });
}

#[test]
fn a_defence_is_solved_by_its_one_move() {
    with_judge(|judge| {
        for puzzle in of_theme(PuzzleTheme::Defence).step_by(25) {
            let start = puzzle.position();
            let solves =
                |&it: &Move| matches!(judge.try_move(&start, it), Some(Progress::Solved(_)));
            assert_eq!(start.legal_moves().filter(solves).collect::<Vec<_>>(), [puzzle.answer]);
            assert_eq!(judge.solution(&start), Some(vec![puzzle.answer]));
        }
    });
}

/// Tells whether the line that a solver is shown has its puzzle's theme.
fn shows(theme: PuzzleTheme, start: &Position, line: &[Move]) -> bool {
    let end = line.iter().fold(start.clone(), |at, &choice| after(&at, choice));
    let (winner, cornered) = (start.turn(), end.rewound(2));
    let is_on_top = line[line.len() - 1] == line[line.len() - 2];
    let row = end.rewound(1).landing(line[line.len() - 1]).unwrap().row + 1;
    let threats = wins(&cornered, winner).len();
    match theme {
        PuzzleTheme::DoubleThreat => threats >= 2,
        PuzzleTheme::Stacked => threats == 1 && is_on_top,
        PuzzleTheme::Zugzwang => threats == 0 && (row % 2 == 1) == (winner == Side::Red),
        PuzzleTheme::Quiet => !threatens(start, line[0]),
        _ => (2..line.len()).step_by(2).all(|back| !wins(&end.rewound(back), winner).is_empty()),
    }
}

#[test]
fn the_answer_to_a_puzzle_shows_its_theme() {
    let themes = PuzzleTheme::VARIANTS.iter().filter(|&&it| it != PuzzleTheme::Defence);
    with_judge(|judge| {
        for puzzle in themes.flat_map(|&theme| of_theme(theme).take(200).step_by(4)) {
            let line = judge.solution(&puzzle.position()).unwrap();
            assert!(shows(puzzle.theme.unwrap(), &puzzle.position(), &line), "{puzzle:?} {line:?}");
        }
    });
}

#[test]
fn any_move_that_wins_as_quickly_is_right_and_a_slower_win_is_not() {
    with_judge(|judge| {
        let attempt = |moves, it| judge.try_move(&position(moves), Move::from_number(it).unwrap());
        for number in [3, 6] {
            assert!(matches!(attempt("4455", number), Some(Progress::ToPlay(_, Goal::Win(1)))));
        }
        let Some(Progress::Missed(miss)) = attempt("445533", 7) else { panic!() };
        assert_eq!((miss.goal, miss.verdict), (Goal::Win(1), Verdict::Win(2)));
        assert_eq!((miss.after.played(), attempt("-", 4)), (8, None));
    });
}

#[test]
fn a_mistake_becomes_a_puzzle_if_it_was_in_plain_sight() {
    with_judge(|judge| {
        let judge = Judge { is_own: true, ..judge };
        let found = |moves, side| {
            let found = find_mistake(judge, &position(moves), 0, side, |_| true);
            found.map(|(before, goal)| (before.to_moves(), goal))
        };
        assert_eq!(found("12121232", Side::Red), Some(("121212".into(), Goal::Win(1))));
        assert_eq!(found("1212131", Side::Yellow), Some(("12121".into(), Goal::Escape)));
        // Only an engine knows that 1 loses. Red still wins after 7, and Yellow was lost before 2.
        assert_eq!(found("1", Side::Red), None);
        assert_eq!(found("4455337", Side::Red), Some(("445533".into(), Goal::Win(1))));
        assert_eq!(found("4141424", Side::Yellow), Some(("41414".into(), Goal::Escape)));
        let saves_and_wins = found("2122714115623224744455667756717554616333", Side::Red);
        assert!(saves_and_wins.is_some_and(|(moves, _)| moves.len() >= 30));
        let with_dealt =
            |dealt| find_mistake(judge, &position("22332"), dealt, Side::Red, |_| true);
        assert_eq!([4, 5].map(|dealt| with_dealt(dealt).is_some()), [true, false]);
    });
}

#[test]
fn every_missed_four_and_missed_block_of_a_review_is_dealt_and_can_be_solved() {
    let (mut rng, mut count) = (fastrand::Rng::with_seed(30), 0);
    let mut games = vec![position("2122714115623224744455667756717554616333")];
    games.extend((0..30).map(|_| random_game(&mut rng)));
    with_judge(|judge| {
        let judge = Judge { is_own: true, ..judge };
        for game in &games {
            let review = Review::of(game, judge.solver).unwrap();
            for (index, reason) in
                Remark::all(&review).into_iter().filter_map(|it| Some((it.index, it.reason?)))
            {
                let (before, kind) = (game.up_to(index), <&str>::from(reason.kind));
                let is_it = |key| Some(key) == PuzzleKey::of(&before);
                let found = find_mistake(judge, game, 0, before.turn(), is_it);
                assert!(found.is_some(), "{kind} at {}", before.to_moves());
                if kind == "missed-four"
                    || kind == "missed-block" && found.unwrap().1 == Goal::Escape
                {
                    assert!(matches!(
                        judge.try_move(&before, reason.key_move),
                        Some(Progress::Solved(_))
                    ));
                    count += 1;
                }
            }
        }
    });
    assert!(count > 60, "{count}");
}

fn random_game(rng: &mut fastrand::Rng) -> Position {
    let mut game = position("-");
    while let Some(choice) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
        game = after(&game, choice);
    }
    game
}

#[test]
fn a_hint_marks_empty_cells_that_the_win_ends_in() {
    with_judge(|judge| {
        for puzzle in Puzzle::embedded().iter().step_by(15) {
            let start = puzzle.position();
            let (goal, marks) = judge.hint(&start).unwrap();
            assert!(
                !marks.cells.is_empty()
                    && marks.cells.iter().all(|&it| start.piece_at(it).is_none())
            );
            let attacker = if goal == Goal::Defend { start.turn().other() } else { start.turn() };
            assert!(marks.line.iter().all(|&it| start.piece_at(it) != Some(attacker.other())));
            let end = judge.solution(&start).unwrap().iter().fold(start, |at, &it| after(&at, it));
            assert!(
                goal == Goal::Defend || marks.cells.iter().any(|&it| end.piece_at(it).is_some())
            );
        }
    });
}

#[test]
fn no_daily_comes_again_until_all_have_come_and_each_day_keeps_its_own() {
    let keys = (20_000..20_900).map(|day| Puzzle::daily(day).unwrap().key);
    assert_eq!(keys.collect::<HashSet<_>>().len(), 900);
    assert_eq!(Puzzle::daily(20_700).unwrap().to_string(), "24544452556224533 3 1");
}
