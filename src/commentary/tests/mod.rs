//! Every sentence of a review is read as a player would read it, and played out on the board.

mod traps;

use std::collections::HashMap;
use std::path::Path;

use fastrand::Rng;

use super::Coach;
use crate::engine::solver::tests::{after, position};
use crate::engine::solver::{Solver, SolverOptions};
use crate::engine::{Cancel, Reason, Remark, Review, Summary};
use crate::rules::{Cell, Move, Outcome, Position, Side, Variant};
use crate::words::Words;

fn solver() -> Solver {
    Solver::new(SolverOptions::default()).unwrap()
}

fn review(moves: &str) -> Review {
    Review::of(&position(moves), &solver()).unwrap()
}

fn coach(review: &Review) -> Coach<'_> {
    Coach { review, reader: None, words: Words::english() }
}

fn summary(review: &Review) -> Vec<String> {
    coach(review).summary(&Summary::of(review))
}

#[test]
fn the_summary_leads_with_what_could_be_seen_and_calls_the_rest_the_engines() {
    for (moves, line, words) in [
        ("4455667", 0, "Red's move 5 set a trap in columns 3 and 7."),
        ("4455667", 1, "Yellow could still have stopped it at move 4, by playing column 3."),
        ("4352617", 0, "Red's move 5 threatened four in a row, in column 7."),
        ("4352617", 1, "at move 6, by playing column 7."),
        ("4455337", 2, "Move 7: Red played 7, and missed four in a row in column 2."),
        ("1276774475245545422353", 2, "The last chance to save it was move 1."),
        ("1", 0, "column 4 wins in 21 moves (only an engine could see this)."),
        ("41", 1, "Move 2: Yellow played 1, which loses sooner; column 4 holds out longer."),
        ("44", 0, "Neither side gave away"),
    ] {
        let summary = summary(&review(moves));
        assert!(summary[line].contains(words), "{moves}: {summary:?}");
    }
}

#[test]
fn allowing_four_in_a_row_is_a_mistake_even_in_a_lost_position() {
    let mistakes = Remark::all(&review("4141424"));
    assert_eq!(mistakes.iter().filter(|it| it.side() == Side::Yellow).count(), 1);
}

#[test]
fn every_claim_about_seeded_games_holds() {
    let (mut rng, mut referee) = (Rng::with_seed(26), Referee::new());
    referee.check_game(&position("3554453571322"));
    for variant in [Variant::Tiny, Variant::Small].repeat(20) {
        referee.check_game(&random_game(variant, &mut rng));
    }
    // With no scores, as early in a game on a wide board.
    for variant in Variant::connect_four().flat_map(|it| [it; 40]) {
        let position = random_game(variant, &mut rng);
        referee.check_review(&Review { position, dealt: 0, moves: Vec::new() });
    }
    referee.assert_all_held();
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_claim_about_published_games_holds() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/human-games.txt");
    let mut referee = Referee::new();
    for line in std::fs::read_to_string(path).unwrap().lines() {
        referee.check_game(&position(line.split(' ').next().unwrap()));
    }
    referee.assert_all_held();
}

fn random_game(variant: Variant, rng: &mut Rng) -> Position {
    let mut game = Position::new(variant);
    while let Some(choice) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
        game = after(&game, choice);
    }
    game
}

/// How a game ends for one side, with the number of the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    Win(u8),
    Draw,
    Loss(u8),
}

use End::{Draw, Loss, Win};

/// A sentence about a move, and how the game ends for its player from before it and after it.
struct Claim<'a> {
    text: &'a str,
    before: Position,
    played: Move,
    reason: Option<&'a Reason>,
    best: Option<End>,
    end: Option<End>,
    /// After the column that the sentence offers instead.
    other_end: Option<End>,
}

type Check = fn(&Claim<'_>) -> bool;

/// The words that make a claim, and what must then be true.
const CLAIMS: [(&str, Check); 17] = [
    ("played ", |it| it.column("played ") == it.played),
    ("and missed four", |it| it.missed_four()),
    ("instead of blocking", |it| it.missed_block()),
    ("right under the", |it| it.played_under()),
    ("threaten to win in two", |it| it.double_threat(&it.after(), it.column("can play "))),
    ("won, with threats in two", |it| it.double_threat(&it.before, it.column("but column "))),
    ("would have stopped it", |it| it.defends()),
    ("nothing better", |it| it.best == it.end),
    ("takes longer", |it| matches!((it.best, it.end), (Some(Win(a)), Some(Win(b))) if a < b)),
    ("and won", |it| matches!(it.after().outcome(), Some(Outcome::Win(_)))),
    ("loses sooner", |it| matches!((it.best, it.end), (Some(Loss(a)), Some(Loss(b))) if a > b)),
    ("a win into a draw", |it| matches!((it.best, it.end), (Some(Win(_)), Some(Draw)))),
    ("a win into a loss", |it| matches!((it.best, it.end), (Some(Win(_)), Some(Loss(_))))),
    ("a draw into a loss", |it| matches!((it.best, it.end), (Some(Draw), Some(Loss(_))))),
    ("force a win in ", |it| it.end == Some(Loss(number_after(it.text, "force a win in ")))),
    (" wins in ", |it| it.other_end == Some(Win(number_after(it.text, " wins in ")))),
    ("; column ", |it| it.reason.is_some() || it.offers_the_best()),
];

fn number_after(text: &str, words: &str) -> u8 {
    let rest = text.split_once(words).unwrap().1;
    rest.split(|it: char| !it.is_ascii_digit()).next().unwrap().parse().unwrap()
}

/// Returns the cells in which the side to move ends the game with a line.
fn winning_cells(position: &Position) -> Vec<Cell> {
    let wins = |&choice: &Move| matches!(after(position, choice).outcome(), Some(Outcome::Win(_)));
    position.legal_moves().filter(wins).map(|it| position.landing(it).unwrap()).collect()
}

/// Returns true if the side to move has no four, and loses to one whatever it plays.
fn is_trapped(position: &Position) -> bool {
    let loses = |reply| !winning_cells(&after(position, reply)).is_empty();
    position.outcome().is_none() && position.legal_moves().all(loses)
}

impl Claim<'_> {
    fn column(&self, words: &str) -> Move {
        Move::from_number(number_after(self.text, words)).unwrap()
    }

    fn after(&self) -> Position {
        after(&self.before, self.played)
    }

    fn marks(&self) -> &[Cell] {
        &self.reason.unwrap().marks.cells
    }

    fn missed_four(&self) -> bool {
        let cell = self.before.landing(self.column("in column ")).unwrap();
        let has_won = matches!(self.after().outcome(), Some(Outcome::Win(_)));
        self.marks() == [cell] && winning_cells(&self.before).contains(&cell) && !has_won
    }

    fn missed_block(&self) -> bool {
        let block = self.column("blocking column ");
        let cell = self.before.landing(block).unwrap();
        self.marks() == [cell]
            && winning_cells(&self.after()).contains(&cell)
            && winning_cells(&after(&self.before, block)).is_empty()
    }

    fn played_under(&self) -> bool {
        let above = self.after().landing(self.played).unwrap();
        self.marks() == [above] && winning_cells(&self.after()) == [above]
    }

    /// Both marked cells win, and blocking the first leaves the second.
    fn double_threat(&self, position: &Position, choice: Move) -> bool {
        let (next, &[first, second]) = (after(position, choice), self.marks()) else {
            return false;
        };
        let block = Move::from_index(first.column.index()).unwrap();
        is_trapped(&next)
            && next.landing(block) == Ok(first)
            && next.would_win(position.turn(), block)
            && winning_cells(&after(&next, block)).contains(&second)
    }

    /// The column leaves no four and no double threat, and gives no result away.
    fn defends(&self) -> bool {
        let next = after(&self.before, self.column("; column "));
        let [best, other] =
            [self.best, self.other_end].map(|it| it.as_ref().map(std::mem::discriminant));
        let makes_two = |reply| {
            let trap = after(&next, reply);
            is_trapped(&trap) && trap.legal_moves().any(|it| trap.would_win(next.turn(), it))
        };
        winning_cells(&next).is_empty() && !next.legal_moves().any(makes_two) && best == other
    }

    fn offers_the_best(&self) -> bool {
        let words = match self.other_end {
            Some(Win(1)) => "makes four",
            Some(Win(_)) => "wins in",
            Some(Draw) => "keeps the draw",
            _ => "holds out longer",
        };
        self.text.contains(words) && self.other_end == self.best && self.best != self.end
    }
}

/// Plays games out, with the solver choosing the moves and the rules naming the result.
struct Referee {
    solver: Solver,
    /// Each position's outcome under best play, and the length of that game.
    endings: HashMap<String, (Outcome, u8)>,
    counts: HashMap<&'static str, usize>,
    wrong: Vec<String>,
}

impl Referee {
    fn new() -> Self {
        Self {
            solver: solver(),
            endings: HashMap::new(),
            counts: HashMap::new(),
            wrong: Vec::new(),
        }
    }

    fn check_game(&mut self, game: &Position) {
        let review = Review::of(game, &self.solver).unwrap();
        self.check_review(&review);
        self.check_summary(&review);
        traps::check(&review, &self.solver);
    }

    /// It goes backwards, as a review does, since that is quicker.
    fn check_review(&mut self, review: &Review) {
        for index in (0..review.position.played()).rev() {
            let remark = Remark::at(review, index).unwrap();
            let text = coach(review).story(&remark);
            let claim = self.claim(review, &remark, &text);
            for (words, holds) in CLAIMS.into_iter().filter(|(words, _)| text.contains(words)) {
                *self.counts.entry(words).or_default() += 1;
                let place = || format!("{}, move {}", review.position.to_shared(), index + 1);
                self.wrong.extend((!holds(&claim)).then(|| format!("{}: {text}", place())));
            }
        }
    }

    /// Checks what is said of the whole game, and of the game had it stopped two moves sooner.
    fn check_summary(&mut self, review: &Review) {
        let game = &review.position;
        let results: Vec<_> =
            (0..=game.played()).map(|it| self.ending(&game.up_to(it)).0).collect();
        let said = summary(review).concat();
        assert!(!said.contains("Neither side") || results.iter().all(|it| *it == results[0]));
        if said.contains("last chance") {
            let number = usize::from(number_after(&said, "save it was move "));
            let is_lost = |result| result == &Outcome::Win(Side::BOTH[number % 2]);
            assert!(
                !is_lost(&results[number - 1]) && results[number..].iter().all(is_lost),
                "{said}"
            );
        }
        let stopped = Review::of(&game.rewound(2), &self.solver).unwrap();
        traps::check(&stopped, &self.solver);
        let words = match self.end_for(Side::Red, &stopped.position, stopped.position.played()) {
            Win(moves) => format!("Red could force a win in {moves}."),
            Loss(moves) => format!("Yellow could force a win in {moves}."),
            Draw => "led to a draw.".to_owned(),
        };
        let last = summary(&stopped).pop().unwrap();
        assert!(last.ends_with(&words), "{}: {last}", stopped.position.to_shared());
    }

    fn claim<'a>(&mut self, review: &Review, remark: &'a Remark, text: &'a str) -> Claim<'a> {
        let before = review.position.up_to(remark.index);
        let other = text.contains("; column ").then(|| number_after(text, "; column "));
        let other = other.map(|it| after(&before, Move::from_number(it).unwrap()));
        let [best, end, other_end] = [Some(before.clone()), before.after(remark.choice), other]
            .map(|it| {
                remark.exact.and(it).map(|it| self.end_for(before.turn(), &it, remark.index))
            });
        let (played, reason) = (remark.choice, remark.reason.as_ref());
        Claim { text, before, played, reason, best, end, other_end }
    }

    /// Counts the winner's moves after the first `from` of the game.
    fn end_for(&mut self, side: Side, position: &Position, from: u8) -> End {
        match self.ending(position) {
            (Outcome::Draw, _) => Draw,
            (Outcome::Win(winner), length) if winner == side => Win((length - from).div_ceil(2)),
            (_, length) => Loss((length - from).div_ceil(2)),
        }
    }

    fn ending(&mut self, position: &Position) -> (Outcome, u8) {
        let known = self.endings.get(&position.to_shared()).copied();
        known.or(position.outcome().map(|it| (it, position.played()))).unwrap_or_else(|| {
            let best = self.solver.best_move(position, 0, &Cancel::new()).unwrap();
            let ending = self.ending(&after(position, best));
            self.endings.insert(position.to_shared(), ending);
            ending
        })
    }

    fn assert_all_held(&self) {
        println!("claims played out: {:?}", self.counts);
        assert!(self.wrong.is_empty(), "{} are wrong: {:#?}", self.wrong.len(), self.wrong);
        assert_eq!(self.counts.len(), CLAIMS.len(), "a kind of claim was never made");
    }
}
