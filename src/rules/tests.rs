use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::lines::{Lines, MAX_LINES};
use super::*;

fn classic(moves: &str) -> Position {
    Position::from_moves(Variant::Classic, moves).unwrap()
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(|choice| {
        let mut child = position.clone();
        child.play(choice).unwrap();
        child
    })
}

#[test]
fn known_games_have_their_known_results() {
    let win = |side| Some(Outcome::Win(side));
    for (moves, outcome) in [
        ("1117717772273", None),
        ("211131416572345677654327654322345677654321", win(Side::Yellow)),
        ("156773731413476534472373522264422156165561", Some(Outcome::Draw)),
        ("6654574544", win(Side::Yellow)),
        ("7171717", win(Side::Red)),
        ("4455667", win(Side::Red)),
    ] {
        assert_eq!(classic(moves).outcome(), outcome, "{moves}");
    }
}

#[test]
fn a_bad_move_string_names_its_first_bad_move() {
    for (moves, number, written, reason) in [
        ("1111111", 7, '1', MoveError::ColumnFull),
        ("448", 3, '8', MoveError::NoSuchColumn),
        ("0", 1, '0', MoveError::NoSuchColumn),
        ("4é", 2, 'é', MoveError::NoSuchColumn),
        ("4-", 2, '-', MoveError::NoSuchColumn),
        ("71717172", 8, '2', MoveError::GameOver),
    ] {
        let expected = NotationError { number, written, reason };
        assert_eq!(Position::from_moves(Variant::Classic, moves), Err(expected));
    }
}

#[test]
fn a_column_off_the_board_is_refused() {
    for variant in Variant::ALL {
        for index in [variant.width(), 9, 255] {
            let mut position = Position::new(variant);
            let column = Column::from_index(index);
            assert_eq!(position.next_free_row(column), None);
            assert_eq!(position.drop_piece(column), Err(MoveError::NoSuchColumn));
            assert_eq!(position.piece_at(Cell { column, row: 255 }), None);
        }
    }
}

#[test]
fn boards_have_the_known_number_of_lines() {
    let counts = Variant::ALL.map(|variant| Lines::of(variant).cells.len());
    assert_eq!(counts, [69, 17, 39, 107, MAX_LINES, 92, 8]);
}

#[test]
fn distinct_positions_match_the_published_counts() {
    let key = |position: &Position| {
        let cells = Variant::Classic.rows().flatten();
        cells.fold(0u128, |key, cell| {
            key * 3 + position.piece_at(cell).map_or(0, |side| side as u128 + 1)
        })
    };
    let mut level = HashMap::from([(0, classic("-"))]);
    for count in [7, 49, 238, 1120, 4263, 16422, 54859, 184_275] {
        let next = level.values().flat_map(children);
        level = next.map(|child| (key(&child), child)).collect();
        assert_eq!(level.len(), count);
    }
}

#[test]
fn tic_tac_toe_has_the_published_number_of_games() {
    fn games(position: &Position) -> u32 {
        match position.outcome() {
            Some(_) => 1,
            None => children(position).map(|child| games(&child)).sum(),
        }
    }
    assert_eq!(games(&Position::new(Variant::TicTacToe)), 255_168);
}

#[test]
fn tic_tac_toe_shows_its_free_squares() {
    let position = Position::from_moves(Variant::TicTacToe, "53").unwrap();
    assert_eq!(position.to_string(), "0 1 O\n3 X 5\n6 7 8");
}

/// An independent implementation of the rules: a plain grid, scanned in full.
struct Grid(Variant, HashMap<(i32, i32), Side>);

impl Grid {
    fn landing(&self, index: u8) -> Option<(i32, i32)> {
        let index = i32::from(index);
        let width = i32::from(self.0.width());
        let places: Vec<_> = match self.0 {
            Variant::TicTacToe => vec![(index % 3, 2 - index / 3)],
            _ => (0..self.0.height()).map(|y| (index, y.into())).collect(),
        };
        places.into_iter().find(|at| at.0 < width && !self.1.contains_key(at))
    }

    fn winning(&self) -> Vec<(i32, i32)> {
        let length = i32::from(self.0.line_length());
        let lines = self.1.keys().flat_map(|&(x, y)| {
            [(1, 0), (0, 1), (1, 1), (-1, 1)]
                .map(|(dx, dy)| (0..length).map(|n| (x + n * dx, y + n * dy)).collect::<Vec<_>>())
        });
        let whole = |line: &Vec<_>| line.iter().all(|at| self.1.get(at) == self.1.get(&line[0]));
        lines.filter(whole).flatten().collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        let full = self.1.len() == usize::from(self.0.width() * self.0.height());
        let win = self.winning().first().map(|at| Outcome::Win(self.1[at]));
        win.or(full.then_some(Outcome::Draw))
    }

    fn assert_matches(&self, position: &Position) {
        assert_eq!(position.outcome(), self.outcome());
        let winning = self.winning();
        for cell in self.0.rows().flatten() {
            let at = (cell.column.index().into(), cell.row.into());
            assert_eq!(position.piece_at(cell), self.1.get(&at).copied());
            assert_eq!(position.is_winning(cell), winning.contains(&at));
        }
    }
}

fn play_both(variant: Variant, indexes: &[u8]) {
    let mut position = Position::new(variant);
    let mut grid = Grid(variant, HashMap::new());
    for &index in indexes {
        let before = position.clone();
        let played = position.play(Move::from_index(index).unwrap());
        let Some(at) = grid.landing(index).filter(|_| before.outcome().is_none()) else {
            assert!(played.is_err() && position == before);
            continue;
        };
        grid.1.insert(at, Side::BOTH[grid.1.len() % 2]);
        grid.assert_matches(&position);
        assert_eq!(position.rewound(1), before);
    }
    assert_eq!(Position::from_moves(variant, &position.to_moves()), Ok(position));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn line_sums_agree_with_a_plain_scan(indexes in prop::collection::vec(0..9u8, 0..150)) {
        for variant in Variant::ALL {
            play_both(variant, &indexes);
        }
    }
}
