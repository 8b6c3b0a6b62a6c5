//! A puzzle's board: the task, a wrong move explained, and the end.
//!
//! See the answer stands first in its row. Where it cannot be used it is grey, so that the buttons
//! after it are clear of the place where it will be.

use serenity::all::{ButtonStyle, CreateButton};

use super::daily::{own_result, share_button};
use super::parts::{columns, piece_and_colour};
use crate::commentary;
use crate::discord::features::learn::button::LearnButton;
use crate::discord::http::View;
use crate::discord::render::{RenderContext, button, grid, small};
use crate::engine::Verdict;
use crate::engine::puzzle::{Difficulty, Progress, Puzzle, WrongMove};
use crate::model::AttemptResult;
use crate::rules::{Move, Position};
use crate::services::puzzles::{DailyResult, PuzzleOutcome, PuzzleState};
use crate::words::say;

/// A new puzzle. If it is not of the difficulty that was wanted, it says why.
pub fn dealt(puzzle: &Puzzle, wanted: Difficulty, render: RenderContext) -> View {
    let is_other = Difficulty::of(puzzle.length) != wanted;
    let note = is_other.then(|| say!(render, "puzzle-other-difficulty"));
    PuzzleView { state: PuzzleState::new(puzzle, None), left: puzzle.length, render }.task(note)
}

/// The day's puzzle with the streak at stake, or the result of someone who has finished it.
pub fn daily(puzzle: &Puzzle, daily: &DailyResult, render: RenderContext) -> View {
    let is_open = daily.attempt.result == AttemptResult::Open;
    let state = PuzzleState::new(puzzle, is_open.then_some(daily.day));
    let view = PuzzleView { state, left: puzzle.length, render };
    if is_open {
        let days = daily.streak;
        return view.task((days > 0).then(|| say!(render, "daily-at-stake", days)));
    }
    let mut lines = vec![say!(render, "daily-done", date = daily.day.to_string())];
    lines.extend(own_result(daily, render));
    let buttons = [share_button(daily, render), view.again("button-play-again"), view.next()];
    View::private(lines.join("\n")).with_row(buttons)
}

/// What has come of a click.
pub fn outcome(state: &PuzzleState, outcome: &PuzzleOutcome, render: RenderContext) -> View {
    let at = |position: &Position, left: u8| {
        let state = PuzzleState { position: position.clone(), ..*state };
        PuzzleView { state, left, render }
    };
    match &outcome.progress {
        Progress::ToWin(position, left) if state.shows_answer => {
            at(position, *left).task(answer(position, &outcome.answer, render))
        }
        Progress::ToWin(position, left) => {
            let has_moved = state.played() % 2 == 1;
            at(position, *left).task(has_moved.then(|| say!(render, "puzzle-right")))
        }
        Progress::Missed(miss) => at(&miss.before, miss.length).missed(miss),
        Progress::Solved(position) => at(position, 0).solved(outcome.daily.as_ref()),
    }
}

/// The question before a daily's answer is shown. It is `None` if nothing is at stake any more.
pub fn confirm_giving_up(
    state: &PuzzleState,
    outcome: &PuzzleOutcome,
    render: RenderContext,
) -> Option<View> {
    outcome.daily.as_ref().filter(|daily| daily.attempt.result == AttemptResult::Open)?;
    let Progress::ToWin(_, left) = outcome.progress else { return None };
    Some(PuzzleView { state: state.clone(), left, render }.question())
}

/// A puzzle in which the person is to move, or has won.
struct PuzzleView {
    state: PuzzleState,
    /// How many more moves the win takes.
    left: u8,
    render: RenderContext,
}

impl PuzzleView {
    /// The board to move on, with any note under it.
    fn task(&self, note: Option<String>) -> View {
        let Self { state, left, render } = self;
        let mut lines = vec![self.goal(), self.subtitle()];
        lines.extend(grid::lines(&state.position, *render));
        lines.extend(note);
        if state.played() == 0 && !state.shows_answer {
            lines.push(small(&say!(render, "puzzle-rule", moves = *left)));
        }
        // In a daily, it would take the place of the button that confirms giving up.
        let next = (state.day.is_none() && state.shows_answer).then(|| self.next());
        self.view(&lines, true).with_row([self.see_answer()].into_iter().chain(next))
    }

    /// The board after a wrong move and its best reply, and why the move was wrong.
    fn missed(&self, miss: &WrongMove) -> View {
        let mut lines = vec![self.goal(), self.subtitle()];
        lines.extend(grid::lines(&miss.after, self.render));
        lines.push(explanation(miss, self.render));
        let see_answer = (!self.state.shows_answer).then(|| self.see_answer());
        let again = self.again("button-try-again").style(ButtonStyle::Primary);
        self.view(&lines, false).with_row(see_answer.into_iter().chain([again]))
    }

    fn question(&self) -> View {
        let mut lines = vec![self.goal(), self.subtitle()];
        lines.extend(grid::lines(&self.state.position, self.render));
        lines.push(say!(self.render, "daily-give-up"));
        let show = button(self.answer_id(), say!(self.render, "button-show-answer"));
        let asked = self.see_answer().disabled(true);
        let buttons = [asked, show.style(ButtonStyle::Danger), self.again("button-keep-trying")];
        self.view(&lines, false).with_row(buttons)
    }

    /// A daily goes by its record, since the answer may have been seen in another copy.
    fn solved(&self, daily: Option<&DailyResult>) -> View {
        let was_shown =
            daily.map_or(self.state.shows_answer, |it| it.attempt.result == AttemptResult::Shown);
        let key = if was_shown { "puzzle-played-through" } else { "puzzle-solved" };
        let mut lines = vec![say!(self.render, key), self.subtitle()];
        lines.extend(grid::lines(&self.state.position, self.render));
        lines.extend(daily.into_iter().flat_map(|daily| own_result(daily, self.render)));
        let share = daily.map(|daily| share_button(daily, self.render));
        let rest = [self.see_answer().disabled(true), self.next().style(ButtonStyle::Primary)];
        self.view(&lines, false).with_row(share.into_iter().chain(rest))
    }

    fn view(&self, lines: &[String], can_move: bool) -> View {
        let id = LearnButton::Puzzle(self.state.clone());
        View::private(lines.join("\n")).with_rows(columns(&self.state.position, &id, can_move))
    }

    /// Such as "Red to play and win in 3".
    fn goal(&self) -> String {
        let position = &self.state.position;
        let piece = self.render.piece(position.variant(), position.turn());
        let side = commentary::side_name(position.variant(), position.turn(), &self.render);
        say!(self.render, "puzzle-goal", piece, side, moves = self.left)
    }

    /// Which day's puzzle this is, or else how hard.
    fn subtitle(&self) -> String {
        let difficulty = say!(self.render, &format!("difficulty-{}", self.difficulty().name()));
        small(&match self.state.day {
            Some(day) => say!(self.render, "puzzle-daily", date = day.to_string()),
            None => say!(self.render, "puzzle-kind", difficulty),
        })
    }

    /// Measured from the puzzle's start, not from the current position.
    fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.state.played().div_ceil(2) + self.left)
    }

    fn next(&self) -> CreateButton {
        button(LearnButton::NextPuzzle(self.difficulty()), say!(self.render, "button-next-puzzle"))
    }

    /// Leads back to this position.
    fn again(&self, key: &str) -> CreateButton {
        button(LearnButton::Puzzle(self.state.clone()), say!(self.render, key))
    }

    /// In a daily, this asks first.
    fn see_answer(&self) -> CreateButton {
        let id =
            self.state.day.map_or(self.answer_id(), |_| LearnButton::GiveUp(self.state.clone()));
        button(id, say!(self.render, "button-see-answer")).disabled(self.state.shows_answer)
    }

    fn answer_id(&self) -> LearnButton {
        LearnButton::Puzzle(PuzzleState { shows_answer: true, ..self.state.clone() })
    }
}

/// The move to play, and both sides' moves from there to the win.
fn answer(position: &Position, line: &[Move], render: RenderContext) -> Option<String> {
    let sides = [position.turn(), position.turn().other()].into_iter().cycle();
    let moves = sides.zip(line).map(|(side, choice)| {
        format!("{}{}", render.piece(position.variant(), side), choice.number())
    });
    let moves = moves.collect::<Vec<_>>().join(" ");
    Some(say!(render, "puzzle-answer", column = line.first()?.number(), moves))
}

/// Why a move is wrong, with the reply that shows it.
fn explanation(miss: &WrongMove, render: RenderContext) -> String {
    let (key, moves) = match miss.verdict {
        Verdict::Win(moves) => ("puzzle-slower", moves),
        Verdict::Draw => ("puzzle-draws", 0),
        Verdict::Loss(moves) => ("puzzle-loses", moves),
    };
    let side = piece_and_colour(&miss.before, miss.before.turn().other(), render);
    let reply = miss.after.moves().last().map(|choice| choice.number());
    say!(render, key, column = miss.choice.number(), side, reply, moves, best = miss.length)
}
