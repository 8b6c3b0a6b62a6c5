//! A puzzle's page: the task, a wrong move explained, and the end.

use super::controls::Controls;
use super::daily::{own_result, share_button};
use super::sentences;
use crate::discord::features::puzzles::button::PuzzleButton;
use crate::discord::http::View;
use crate::discord::render::{Grid, RenderContext, columns, dotted, facts, small};
use crate::engine::Marks;
use crate::engine::puzzle::{Difficulty, Goal, Progress, Puzzle, PuzzleTheme, WrongMove};
use crate::model::puzzles::{AttemptResult, Selection, SolverRecord};
use crate::rules::Position;
use crate::services::puzzles::{DailyResult, PuzzleOutcome, PuzzleState, Source};
use crate::words::say;

/// A new puzzle. If it is not of the difficulty that was wanted, it says why.
pub fn dealt(
    puzzle: &Puzzle,
    wanted: Selection,
    solver: &SolverRecord,
    render: RenderContext,
) -> View {
    let note = (!wanted.is_met_by(puzzle)).then(|| {
        let has_any = Puzzle::embedded().iter().any(|it| wanted.is_met_by(it));
        say!(render, if has_any { "puzzle-other-difficulty" } else { "puzzle-no-difficulty" })
    });
    let state = PuzzleState::new(puzzle.position(), Source::Dealt(wanted));
    PuzzlePage { state, solver: Some(solver), render }.task(puzzle.goal(), note)
}

/// A day's puzzle with the streak at stake, or the result of someone who has finished it. With no
/// result, it is an earlier day's.
pub fn daily(puzzle: &Puzzle, daily: Option<&DailyResult>, render: RenderContext) -> View {
    let page = |source| PuzzlePage {
        state: PuzzleState::new(puzzle.position(), source),
        solver: None,
        render,
    };
    match daily {
        None => page(Source::RATED).task(puzzle.goal(), Some(say!(render, "daily-over"))),
        Some(daily) if daily.attempt.is_open() => {
            let at_stake =
                (daily.streak > 0).then(|| say!(render, "daily-at-stake", days = daily.streak));
            page(Source::Daily(daily.day)).task(puzzle.goal(), at_stake)
        }
        Some(daily) => {
            let mut lines = vec![say!(render, "daily-done", date = daily.day.to_string())];
            lines.extend(own_result(daily, render));
            let buttons = page(Source::RATED).controls().under_result(share_button(daily, render));
            View::private(lines.join("\n")).with_row(buttons)
        }
    }
}

/// What has come of a click.
pub fn outcome(
    state: &PuzzleState,
    outcome: &PuzzleOutcome,
    daily: Option<&DailyResult>,
    render: RenderContext,
) -> View {
    let at = |position: &Position| {
        let state = PuzzleState { position: position.clone(), ..*state };
        PuzzlePage { state, solver: Some(&outcome.solver), render }
    };
    match &outcome.progress {
        Progress::ToPlay(position, goal) if state.shows_answer => {
            at(position).task(*goal, sentences::answer(position, &outcome.answer, render))
        }
        Progress::ToPlay(position, goal) => {
            let has_moved = state.played() % 2 == 1;
            at(position).task(*goal, has_moved.then(|| say!(render, "puzzle-right")))
        }
        Progress::Missed(miss) => at(&miss.before).missed(miss),
        Progress::Solved(position) => at(position).solved(daily, outcome.had_help),
    }
}

/// A puzzle in which the person is to move, or has finished.
pub struct PuzzlePage<'a> {
    pub state: PuzzleState,
    /// For the person's rating and streak, where either is shown.
    pub solver: Option<&'a SolverRecord>,
    pub render: RenderContext,
}

impl PuzzlePage<'_> {
    /// The position to move in, with any note under it.
    pub fn task(&self, goal: Goal, note: Option<String>) -> View {
        let Self { state, render, .. } = self;
        let mut lines = Vec::from_iter(note);
        if state.shows_answer {
            lines.extend(self.theme().into_iter().chain(self.rating()));
        } else if state.played() == 0 {
            lines.push(small(&sentences::rule(goal, *render)));
        }
        self.view(goal, self.grid(), &lines, true).with_row(self.controls().in_task(false))
    }

    /// The position to move in, with its threat marked.
    pub fn hint(&self, goal: Goal, marks: &Marks) -> View {
        let key = if matches!(goal, Goal::Win(_)) { "puzzle-hint" } else { "puzzle-hint-defend" };
        let grid = self.grid().showing(Some(marks));
        self.view(goal, grid, &[say!(self.render, key)], true)
            .with_row(self.controls().in_task(true))
    }

    /// Asks before a daily's answer is shown.
    pub fn question(&self, goal: Goal) -> View {
        let lines = [say!(self.render, "daily-give-up")];
        self.view(goal, self.grid(), &lines, false).with_row(self.controls().in_question())
    }

    /// The position after a wrong move and its best reply, and why the move was wrong.
    fn missed(&self, miss: &WrongMove) -> View {
        let mut lines = vec![sentences::explanation(miss, self.render)];
        lines.extend(self.rating());
        let grid = Grid::new(&miss.after, self.render);
        self.view(miss.goal, grid, &lines, false).with_row(self.controls().after_miss())
    }

    /// A daily goes by its record, since the answer may have been seen in another copy.
    fn solved(&self, daily: Option<&DailyResult>, had_help: bool) -> View {
        let Self { state, render, .. } = self;
        let was_shown =
            daily.map_or(state.shows_answer, |daily| daily.attempt.result == AttemptResult::Shown);
        let key = match state.position.outcome() {
            Some(_) if was_shown => "puzzle-played-through",
            None if was_shown => "puzzle-held",
            _ => "puzzle-solved",
        };
        let mut lines = Vec::from_iter(self.theme());
        lines.extend(daily.into_iter().flat_map(|daily| own_result(daily, *render)));
        let unrated = had_help && !was_shown && daily.is_none() && self.puzzle().is_some();
        lines.extend(self.rating().or(unrated.then(|| small(&say!(render, "puzzle-helped")))));
        let share = daily.map(|daily| share_button(daily, *render));
        let above = [say!(render, key), self.subtitle()];
        let text = self.grid().between(&above, &lines);
        View::private(text).with_row(self.controls().at_end(share))
    }

    fn view(&self, goal: Goal, grid: Grid<'_>, below: &[String], can_move: bool) -> View {
        let Self { state, render, .. } = self;
        let above = [sentences::goal(&state.position, goal, *render), self.subtitle()];
        let columns = columns(&state.position, &PuzzleButton::Play(state.clone()), can_move);
        View::private(grid.between(&above, below)).with_rows(columns)
    }

    fn grid(&self) -> Grid<'_> {
        Grid::new(&self.state.position, self.render)
    }

    fn controls(&self) -> Controls<'_> {
        let can_skip =
            self.solver.zip(self.state.key()).is_some_and(|(it, key)| it.streak.can_skip(key));
        Controls { state: &self.state, can_skip, render: self.render }
    }

    fn puzzle(&self) -> Option<&'static Puzzle> {
        Puzzle::find(self.state.key()?)
    }

    /// Which puzzle this is. Its theme is named only to someone who has asked for that.
    fn subtitle(&self) -> String {
        let render = self.render;
        small(&match (self.state.source, self.solver) {
            (Source::Daily(day), _) => say!(render, "puzzle-daily", date = day.to_string()),
            (Source::Dealt(Selection::Mine), _) => say!(render, "puzzle-mine"),
            (Source::Dealt(Selection::Streak), Some(SolverRecord { streak, best_streak, .. })) => {
                let key = if streak.is_over { "puzzle-streak-over" } else { "puzzle-streak" };
                say!(render, key, solved = streak.solved, best = *best_streak)
            }
            (Source::Dealt(selection), _) => {
                let theme = |it: PuzzleTheme| say!(render, &format!("puzzle-theme-{}", it.name()));
                let kind = Some(say!(render, "puzzle-kind"));
                dotted([kind, self.difficulty(selection), selection.theme().map(theme)])
            }
        })
    }

    /// A difficulty is named as the length of a win, which a defence does not have.
    fn difficulty(&self, selection: Selection) -> Option<String> {
        let is_named = matches!(selection, Selection::Difficulty(..));
        let puzzle = self.puzzle().filter(|it| is_named && it.goal() != Goal::Defend)?;
        Some(say!(self.render, &format!("difficulty-{}", Difficulty::of(puzzle.length).name())))
    }

    fn theme(&self) -> Option<String> {
        Some(say!(self.render, &format!("point-{}", self.puzzle()?.theme?.name())))
    }

    /// What this puzzle did to the person's rating, unless another has changed it since.
    fn rating(&self) -> Option<String> {
        let last = self.solver?.last.filter(|last| Some(last.puzzle) == self.state.key())?;
        let rating = facts::rating_change(last.change, self.render);
        Some(small(&say!(self.render, "puzzle-rating", rating, points = last.points)))
    }
}
