//! What is said of how a game was lost.

use fastrand::Rng;

use super::*;
use crate::engine::{Engine, Level, Trap, TrapKind};

/// Returns true if `side` has three of a line through an empty cell, by a scan of the grid.
fn wins_at(position: &Position, side: Side, cell: Cell) -> bool {
    let run = |right: i8, up: i8| {
        let at = |step: i8| {
            let column = cell.column.index().checked_add_signed(right * step)?;
            let row = cell.row.checked_add_signed(up * step)?;
            position.piece_at(Cell { column: crate::rules::Column::from_index(column), row })
        };
        (1..4).take_while(|&step| at(step) == Some(side)).count()
    };
    let is_long = |(right, up): (i8, i8)| run(right, up) + run(-right, -up) >= 3;
    position.piece_at(cell).is_none() && [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(is_long)
}

/// Checks the sentences about a review's trap. A game that was won on the board must have one.
pub fn check(review: &Review, solver: &Solver) {
    let game = &review.position;
    let Some(trap) = Trap::of(review) else {
        return assert!(!matches!(game.outcome(), Some(Outcome::Win(_))), "{}", game.to_shared());
    };
    let (text, cells) = (coach(review).trap(&trap), &trap.marks.cells);
    let place = format!("{}: {text}", game.to_shared());
    let stands = |count| cells.iter().all(|&cell| wins_at(&game.up_to(count), trap.winner, cell));
    let set = number_after(&text, "move ");
    assert!(
        stands(set) && !stands(set - 1) && game.up_to(set - 1).turn() == trap.winner,
        "{place}"
    );
    assert!(holds(&text, game, &trap), "{place}");
    if let Some(text) = coach(review).escape(&trap) {
        assert!(stops(&text, game, &trap, solver), "{place} {text}");
    }
}

fn holds(text: &str, game: &Position, trap: &Trap) -> bool {
    let (cell, last) = (trap.marks.cells[0], game.rewound(2));
    let is_won = game.outcome().is_some();
    let was_under =
        game.last_cell() == Some(cell) && last.next_free_row(cell.column) < Some(cell.row);
    let other_cells = (game.variant().width() - 1) * game.variant().height();
    let under_is_losers = Side::BOTH[usize::from((other_cells + cell.row) % 2)] == trap.winner;
    let claims = [
        (
            "column ",
            text.contains("column ") && number_after(text, "column ") == cell.column.index() + 1,
        ),
        ("Only one can be blocked", !is_won || is_trapped(&last)),
        ("opens the upper", trap.marks.cells.last().unwrap().row == cell.row + 1),
        ("played under it", !is_won || was_under),
        ("had to play under it", !is_won || was_under && is_trapped(&last)),
        ("row is odd", cell.row % 2 == 0 && under_is_losers),
        ("row is even", cell.row % 2 == 1 && under_is_losers),
    ];
    claims.into_iter().all(|(words, holds)| holds || !text.contains(words))
}

/// The column blocks an open threat, or does not lose, or is said only to last longer and does.
fn stops(text: &str, game: &Position, trap: &Trap, solver: &Solver) -> bool {
    let before = game.up_to(number_after(text, "move ") - 1);
    let choice = Move::from_number(number_after(text, "column ")).unwrap();
    let score = |it| solver.move_score(&before, it, &Cancel::new()).unwrap().unwrap().value();
    let is_better = || score(choice) > score(game.moves()[usize::from(before.played())]);
    let is_block = trap.kind == TrapKind::Open && before.would_win(trap.winner, choice);
    before.turn() != trap.winner
        && (is_block || is_better() && (score(choice) < 0) == text.contains("held out longer"))
}

/// Plays a game in which one side takes every four, blocks every three and otherwise plays at
/// random, though never under a winning cell by choice.
fn careful_game(engine: &Engine, careful: Side, level: Level, rng: &mut Rng) -> Position {
    let mut game = position("-");
    while game.outcome().is_none() {
        let mut moves: Vec<Move> = game.legal_moves().collect();
        rng.shuffle(&mut moves);
        let own = moves.into_iter().max_by_key(|&it| {
            let is_safe = winning_cells(&after(&game, it)).is_empty();
            (game.would_win(careful, it), game.would_win(careful.other(), it), is_safe)
        });
        let computer = || engine.choose(level, &game, rng.u64(..), &Cancel::new());
        game = after(&game, own.filter(|_| game.turn() == careful).or_else(computer).unwrap());
    }
    game
}

#[test]
fn a_careful_players_loss_leads_with_a_trap_and_nearly_always_has_a_way_out() {
    let (engine, mut rng) = (Engine::new(64).unwrap(), Rng::with_seed(30));
    let levels = [Level::Four, Level::Medium, Level::Hard, Level::Perfect].into_iter().cycle();
    let games = levels.enumerate().filter_map(|(index, level)| {
        let side = Side::BOTH[index / 4 % 2];
        let game = careful_game(&engine, side, level, &mut rng);
        (game.outcome() == Some(Outcome::Win(side.other()))).then_some(game)
    });
    let mut ways_out = 0;
    for game in games.take(200) {
        let review = Review::of(&game, engine.solver()).unwrap();
        check(&review, engine.solver());
        assert!(summary(&review)[0].contains("set a trap"), "{}", game.to_moves());
        ways_out += usize::from(Trap::of(&review).unwrap().escape.is_some());
    }
    println!("{ways_out} of 200 name a way out");
    assert!(ways_out >= 190, "{ways_out}");
}

#[test]
fn the_reader_is_called_you_whether_they_won_or_lost() {
    let review = review("1276774475245545422353");
    let as_side =
        |side| Coach { reader: Some(side), ..coach(&review) }.summary(&Summary::of(&review));
    let [loser, winner] = Side::BOTH.map(as_side);
    assert!(loser[0].starts_with("Yellow's move 18 set a trap"), "{loser:?}");
    assert!(loser[1].starts_with("You could have held out longer"), "{loser:?}");
    assert!(
        winner[0].starts_with("Your move 18") && winner[1].starts_with("Red could"),
        "{winner:?}"
    );
    assert!(!loser.concat().contains("Red") && !winner.concat().contains("Yellow"));
}

#[test]
fn playing_under_a_threat_with_other_moves_to_make_is_the_lead_and_the_way_out() {
    for (moves, number) in [("45464455633", 10), ("444745445511655623233", 20)] {
        let said = summary(&review(moves));
        assert!(said[0].contains("played under it"), "{said:?}");
        assert!(said[1].contains(&format!("at move {number},")), "{said:?}");
    }
}
