//! A puzzle's board: the task, a wrong move explained, and the end.

use serenity::all::{ButtonStyle as Style, CreateActionRow, CreateButton};

use super::pages::{self, button};
use super::{View, Voice, daily, grid, small};
use crate::commentary;
use crate::discord::page_id::Page;
use crate::engine::Verdict;
use crate::engine::puzzle::{Difficulty, Miss, Progress, Puzzle};
use crate::lobby::{Daily, Ruling, Solving};
use crate::rules::{Move, Position};
use crate::words::say;

/// Gives a new puzzle. If it is not of the difficulty that was wanted, it says why.
pub fn dealt(puzzle: &Puzzle, wanted: Difficulty, voice: Voice) -> View {
    let note =
        (Difficulty::of(puzzle.length) != wanted).then(|| say!(voice, "puzzle-other-difficulty"));
    Sheet::of(Solving::new(puzzle, None), puzzle.length, voice).task(note)
}

/// Gives what has come of a click.
pub fn ruling(solving: &Solving, ruling: &Ruling, voice: Voice) -> View {
    let at = |position: &Position, left: u8| {
        Sheet::of(Solving { position: position.clone(), ..*solving }, left, voice)
    };
    match &ruling.progress {
        Progress::ToWin(position, left) if solving.guided => {
            at(position, *left).task(answer(position, &ruling.answer, voice))
        }
        Progress::ToWin(position, left) => at(position, *left)
            .task((solving.played() % 2 == 1).then(|| say!(voice, "puzzle-right"))),
        Progress::Missed(miss) => at(&miss.before, miss.length).missed(miss),
        Progress::Solved(position) => at(position, 0).solved(ruling.daily.as_ref()),
    }
}

/// A puzzle in which the person is to move, or has won.
pub(super) struct Sheet {
    solving: Solving,
    /// How many more moves the win takes.
    left: u8,
    voice: Voice,
}

impl Sheet {
    /// Gives the sheet of a puzzle.
    pub fn of(solving: Solving, left: u8, voice: Voice) -> Self {
        Self { solving, left, voice }
    }

    /// Gives the board to move on, with a note under it if there is one.
    pub fn task(&self, note: Option<String>) -> View {
        let (position, voice) = (&self.solving.position, self.voice);
        let mut lines = vec![self.goal(), self.kind()];
        lines.extend(grid::lines(position, voice));
        lines.extend(note);
        lines.extend(
            (self.solving.played() == 0 && !self.solving.guided)
                .then(|| small(&say!(voice, "puzzle-rule", moves = self.left))),
        );
        let mut rows = pages::columns(position, Page::Puzzle(self.solving.clone()));
        rows.push(CreateActionRow::Buttons(
            self.see_answer().into_iter().chain(self.skip()).collect(),
        ));
        View::private(lines.join("\n")).with(rows)
    }

    /// Gives the button for another puzzle of this difficulty.
    pub fn next(&self) -> CreateButton {
        button(&Page::Deal(self.difficulty()).here(), say!(self.voice, "button-next-puzzle"))
    }

    /// Gives the button that leads back to this position.
    pub fn again(&self, key: &str) -> CreateButton {
        button(&Page::Puzzle(self.solving.clone()).here(), say!(self.voice, key))
    }

    /// Gives the board after a wrong move and its best reply, and why the move was wrong.
    fn missed(&self, miss: &Miss) -> View {
        let mut lines = vec![self.goal(), self.kind()];
        lines.extend(grid::lines(&miss.after, self.voice));
        lines.push(explanation(miss, self.voice));
        let again = self.again("button-try-again").style(Style::Primary);
        let row = CreateActionRow::Buttons([again].into_iter().chain(self.see_answer()).collect());
        View::private(lines.join("\n")).with(vec![row])
    }

    /// Gives the board with its winning line, and the daily's result if this is one.
    fn solved(&self, daily: Option<&Daily>) -> View {
        let key = if self.solving.guided { "puzzle-played-through" } else { "puzzle-solved" };
        let mut lines = vec![say!(self.voice, key), self.kind()];
        lines.extend(grid::lines(&self.solving.position, self.voice));
        lines.extend(daily.into_iter().flat_map(|daily| daily::result(daily, self.voice)));
        let share = daily.map(|daily| daily::share(daily, self.voice));
        let buttons = share.into_iter().chain([self.next().style(Style::Primary)]);
        View::private(lines.join("\n")).with_row(buttons.collect())
    }

    /// Gives the task, such as "Red to play and win in 3".
    fn goal(&self) -> String {
        let (variant, side) = (self.solving.position.variant(), self.solving.position.turn());
        let name = commentary::side_name(variant, side, &self.voice);
        say!(
            self.voice,
            "puzzle-goal",
            piece = self.voice.piece(variant, side),
            side = name,
            moves = self.left
        )
    }

    /// Gives the line that says which day's puzzle this is, or else how hard.
    fn kind(&self) -> String {
        let difficulty = say!(self.voice, &format!("difficulty-{}", self.difficulty().name()));
        small(&match self.solving.day {
            Some(day) => say!(self.voice, "puzzle-daily", date = day.to_string()),
            None => say!(self.voice, "puzzle-kind", difficulty = difficulty),
        })
    }

    /// Gives the difficulty of the whole puzzle.
    fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.solving.played().div_ceil(2) + self.left)
    }

    /// Gives the button that shows the answer, unless that is shown. In a daily, it asks first.
    fn see_answer(&self) -> Option<CreateButton> {
        let id = match self.solving.day {
            Some(_) => Page::GiveUp(self.solving.clone()).here(),
            None => Page::Puzzle(Solving { guided: true, ..self.solving.clone() }).here(),
        };
        (!self.solving.guided).then(|| button(&id, say!(self.voice, "button-see-answer")))
    }

    /// Gives the button for another puzzle, unless it would take the place of an unfinished daily.
    fn skip(&self) -> Option<CreateButton> {
        (self.solving.day.is_none() || self.solving.guided).then(|| self.next())
    }
}

/// Gives the move to play, and both sides' moves from there to the win.
fn answer(position: &Position, line: &[Move], voice: Voice) -> Option<String> {
    let sides = [position.turn(), position.turn().other()].into_iter().cycle();
    let step = |(side, choice): (_, &Move)| {
        format!("{}{}", voice.piece(position.variant(), side), choice.number())
    };
    let moves = sides.zip(line).map(step).collect::<Vec<_>>().join(" ");
    Some(say!(voice, "puzzle-answer", column = line.first()?.number(), moves = moves))
}

/// Gives why a move is wrong, with the reply that shows it.
fn explanation(miss: &Miss, voice: Voice) -> String {
    let (key, moves) = match miss.verdict {
        Verdict::Win(moves) => ("puzzle-slower", moves),
        Verdict::Draw => ("puzzle-draws", 0),
        Verdict::Loss(moves) => ("puzzle-loses", moves),
    };
    let defender = pages::side(&miss.before, miss.before.turn().other(), voice);
    let reply = miss.after.moves().last().map(|choice| choice.number());
    say!(
        voice,
        key,
        column = miss.choice.number(),
        side = defender,
        reply = reply,
        moves = moves,
        best = miss.length
    )
}
