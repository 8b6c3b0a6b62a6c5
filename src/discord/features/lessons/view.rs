//! A step of a lesson, and its end.

use std::collections::BTreeSet;

use serenity::all::{ButtonStyle, CreateActionRow};
use strum::VariantArray;

use super::button::LessonButton;
use crate::discord::http::View;
use crate::discord::render::{Grid, Menu, RenderContext, button, columns, facts, item, small};
use crate::engine::{Lesson, LessonStep, Marks};
use crate::rules::Position;
use crate::words::say;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LastTry {
    Right,
    Wrong,
}

pub struct LessonPage {
    pub lesson: Lesson,
    pub finished: BTreeSet<Lesson>,
    pub render: RenderContext,
}

impl LessonPage {
    /// The lesson on blocking is about seeing threats, so it marks them only after a wrong move.
    pub fn step(&self, index: usize, step: &LessonStep, last: Option<LastTry>) -> View {
        let (Self { lesson, render, .. }, LessonStep { position, answers }) = (self, step);
        let mut above = vec![self.title()];
        let text = say!(render, &format!("lesson-{lesson}-{}", index + 1));
        above.push(if last == Some(LastTry::Right) { format!("✅ {text}") } else { text });
        let is_wrong = last == Some(LastTry::Wrong);
        let side = facts::piece_and_colour(position.variant(), position.turn(), *render);
        let below = match answers.iter().min_by_key(|it| it.number().abs_diff(4)) {
            Some(right) if is_wrong => say!(render, "lesson-wrong", column = right.number()),
            _ => say!(render, "lesson-turn", side),
        };
        let marks = (is_wrong || *lesson != Lesson::Block).then(|| Marks::of_threats(position));
        View::private(
            Grid::new(position, *render).showing(marks.as_ref()).between(&above, &[below]),
        )
        .with_rows(columns(position, &LessonButton::Step(*lesson, index, None), true))
        .with_rows([self.menu()])
    }

    /// It leads on to the next lesson that is not finished.
    pub fn end(&self, position: &Position) -> View {
        let Self { lesson, finished, render } = self;
        let above = [self.title(), format!("🎉 {}", say!(render, &format!("lesson-{lesson}-end")))];
        let left = Lesson::VARIANTS.iter().filter(|it| !finished.contains(it));
        let next = left
            .min_by_key(|it| *it < lesson)
            .map(|&next| button(LessonButton::start(next), say!(render, "button-next-lesson")));
        let below = Vec::from_iter(next.is_none().then(|| say!(render, "lesson-all-done")));
        View::private(Grid::new(position, *render).between(&above, &below))
            .with_row(next.map(|next| next.style(ButtonStyle::Primary)))
            .with_rows([self.menu()])
    }

    fn title(&self) -> String {
        let (number, count) = (self.lesson as usize + 1, Lesson::VARIANTS.len());
        small(&say!(self.render, "lesson-title", number, count, name = self.name(self.lesson)))
    }

    fn menu(&self) -> CreateActionRow {
        let items = Lesson::VARIANTS.iter().map(|&lesson| {
            let tick = if self.finished.contains(&lesson) { " ✅" } else { "" };
            item(lesson, format!("{}. {}{tick}", lesson as usize + 1, self.name(lesson)), false)
        });
        Menu::of_items(LessonButton::Any, items).row(say!(self.render, "pick-lesson"))
    }

    fn name(&self, lesson: Lesson) -> String {
        say!(self.render, &format!("lesson-{lesson}"))
    }
}
