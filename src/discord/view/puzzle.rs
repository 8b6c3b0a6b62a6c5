//! A puzzle's board: the task, a wrong move explained, and the end.

use serenity::all::{ButtonStyle as Style, CreateActionRow, CreateButton};

use super::pages::{self, button};
use super::{RenderContext, View, daily, grid, small};
use crate::commentary;
use crate::discord::page_id::Page;
use crate::engine::Verdict;
use crate::engine::puzzle::{Difficulty, Miss, Progress, Puzzle};
use crate::rules::{Move, Position};
use crate::services::puzzles::{DailyResult, PuzzleOutcome, PuzzleState};
use crate::words::say;

/// Gives a new puzzle. If it is not of the difficulty that was wanted, it says why.
pub fn dealt(puzzle: &Puzzle, wanted: Difficulty, render: RenderContext) -> View {
    let note =
        (Difficulty::of(puzzle.length) != wanted).then(|| say!(render, "puzzle-other-difficulty"));
    PuzzleView::of(PuzzleState::new(puzzle, None), puzzle.length, render).task(note)
}

/// Gives what has come of a click.
pub fn ruling(puzzle_state: &PuzzleState, ruling: &PuzzleOutcome, render: RenderContext) -> View {
    let at = |position: &Position, left: u8| {
        PuzzleView::of(PuzzleState { position: position.clone(), ..*puzzle_state }, left, render)
    };
    match &ruling.progress {
        Progress::ToWin(position, left) if puzzle_state.shows_answer => {
            at(position, *left).task(answer(position, &ruling.answer, render))
        }
        Progress::ToWin(position, left) => at(position, *left)
            .task((puzzle_state.played() % 2 == 1).then(|| say!(render, "puzzle-right"))),
        Progress::Missed(miss) => at(&miss.before, miss.length).missed(miss),
        Progress::Solved(position) => at(position, 0).solved(ruling.daily.as_ref()),
    }
}

/// A puzzle in which the person is to move, or has won.
pub(super) struct PuzzleView {
    puzzle_state: PuzzleState,
    /// How many more moves the win takes.
    left: u8,
    render: RenderContext,
}

impl PuzzleView {
    /// Gives the sheet of a puzzle.
    pub fn of(puzzle_state: PuzzleState, left: u8, render: RenderContext) -> Self {
        Self { puzzle_state, left, render }
    }

    /// Gives the board to move on, with a note under it if there is one.
    pub fn task(&self, note: Option<String>) -> View {
        let (position, render) = (&self.puzzle_state.position, self.render);
        let mut lines = vec![self.goal(), self.kind()];
        lines.extend(grid::lines(position, render));
        lines.extend(note);
        lines.extend(
            (self.puzzle_state.played() == 0 && !self.puzzle_state.shows_answer)
                .then(|| small(&say!(render, "puzzle-rule", moves = self.left))),
        );
        let mut rows = pages::columns(position, Page::Puzzle(self.puzzle_state.clone()));
        rows.push(CreateActionRow::Buttons(
            self.see_answer().into_iter().chain(self.skip()).collect(),
        ));
        View::private(lines.join("\n")).with(rows)
    }

    /// Gives the button for another puzzle of this difficulty.
    pub fn next(&self) -> CreateButton {
        button(&Page::Deal(self.difficulty()).here(), say!(self.render, "button-next-puzzle"))
    }

    /// Gives the button that leads back to this position.
    pub fn again(&self, key: &str) -> CreateButton {
        button(&Page::Puzzle(self.puzzle_state.clone()).here(), say!(self.render, key))
    }

    /// Gives the board after a wrong move and its best reply, and why the move was wrong.
    fn missed(&self, miss: &Miss) -> View {
        let mut lines = vec![self.goal(), self.kind()];
        lines.extend(grid::lines(&miss.after, self.render));
        lines.push(explanation(miss, self.render));
        let again = self.again("button-try-again").style(Style::Primary);
        let row = CreateActionRow::Buttons([again].into_iter().chain(self.see_answer()).collect());
        View::private(lines.join("\n")).with(vec![row])
    }

    /// Gives the board with its winning line, and the daily's result if this is one.
    fn solved(&self, daily: Option<&DailyResult>) -> View {
        let key =
            if self.puzzle_state.shows_answer { "puzzle-played-through" } else { "puzzle-solved" };
        let mut lines = vec![say!(self.render, key), self.kind()];
        lines.extend(grid::lines(&self.puzzle_state.position, self.render));
        lines.extend(daily.into_iter().flat_map(|daily| daily::result(daily, self.render)));
        let share = daily.map(|daily| daily::share(daily, self.render));
        let buttons = share.into_iter().chain([self.next().style(Style::Primary)]);
        View::private(lines.join("\n")).with_row(buttons.collect())
    }

    /// Gives the task, such as "Red to play and win in 3".
    fn goal(&self) -> String {
        let (variant, side) =
            (self.puzzle_state.position.variant(), self.puzzle_state.position.turn());
        let name = commentary::side_name(variant, side, &self.render);
        say!(
            self.render,
            "puzzle-goal",
            piece = self.render.piece(variant, side),
            side = name,
            moves = self.left
        )
    }

    /// Gives the line that says which day's puzzle this is, or else how hard.
    fn kind(&self) -> String {
        let difficulty = say!(self.render, &format!("difficulty-{}", self.difficulty().name()));
        small(&match self.puzzle_state.day {
            Some(day) => say!(self.render, "puzzle-daily", date = day.to_string()),
            None => say!(self.render, "puzzle-kind", difficulty = difficulty),
        })
    }

    /// Gives the difficulty of the whole puzzle.
    fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.puzzle_state.played().div_ceil(2) + self.left)
    }

    /// Gives the button that shows the answer, unless that is shown. In a daily, it asks first.
    fn see_answer(&self) -> Option<CreateButton> {
        let id = match self.puzzle_state.day {
            Some(_) => Page::GiveUp(self.puzzle_state.clone()).here(),
            None => {
                Page::Puzzle(PuzzleState { shows_answer: true, ..self.puzzle_state.clone() }).here()
            }
        };
        (!self.puzzle_state.shows_answer)
            .then(|| button(&id, say!(self.render, "button-see-answer")))
    }

    /// Gives the button for another puzzle, unless it would take the place of an unfinished daily.
    fn skip(&self) -> Option<CreateButton> {
        (self.puzzle_state.day.is_none() || self.puzzle_state.shows_answer).then(|| self.next())
    }
}

/// Gives the move to play, and both sides' moves from there to the win.
fn answer(position: &Position, line: &[Move], render: RenderContext) -> Option<String> {
    let sides = [position.turn(), position.turn().other()].into_iter().cycle();
    let step = |(side, choice): (_, &Move)| {
        format!("{}{}", render.piece(position.variant(), side), choice.number())
    };
    let moves = sides.zip(line).map(step).collect::<Vec<_>>().join(" ");
    Some(say!(render, "puzzle-answer", column = line.first()?.number(), moves = moves))
}

/// Gives why a move is wrong, with the reply that shows it.
fn explanation(miss: &Miss, render: RenderContext) -> String {
    let (key, moves) = match miss.verdict {
        Verdict::Win(moves) => ("puzzle-slower", moves),
        Verdict::Draw => ("puzzle-draws", 0),
        Verdict::Loss(moves) => ("puzzle-loses", moves),
    };
    let defender = pages::side(&miss.before, miss.before.turn().other(), render);
    let reply = miss.after.moves().last().map(|choice| choice.number());
    say!(
        render,
        key,
        column = miss.choice.number(),
        side = defender,
        reply = reply,
        moves = moves,
        best = miss.length
    )
}
