//! The row of buttons under a puzzle's columns.
//!
//! See the answer, or in a streak Skip, stands first in its row. Where it cannot be used it is
//! grey, so that the buttons after it are clear of the place where it will be.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::features::learn::analyze_button;
use crate::discord::features::puzzles::button::PuzzleButton;
use crate::discord::render::{RenderContext, button};
use crate::engine::puzzle::PuzzleKey;
use crate::model::puzzles::Selection;
use crate::services::puzzles::{PuzzleState, Source};
use crate::words::say;

pub struct Controls<'a> {
    pub state: &'a PuzzleState,
    pub can_skip: bool,
    pub render: RenderContext,
}

impl Controls<'_> {
    pub fn in_task(&self, has_hint: bool) -> Vec<CreateButton> {
        if !self.state.shows_answer {
            return [self.first()].into_iter().chain(self.hint(has_hint)).collect();
        }
        // In a daily, it would take the place of the button that confirms giving up.
        let next = self.state.day().is_none().then(|| self.next());
        [self.see_answer()].into_iter().chain(next).chain([self.analyze()]).collect()
    }

    pub fn after_miss(&self) -> Vec<CreateButton> {
        let on = if self.is_in_streak() {
            self.next_as("button-new-streak")
        } else {
            self.again("button-try-again")
        };
        let see_answer = (!self.state.shows_answer).then(|| self.see_answer());
        let help = see_answer.into_iter().chain(self.hint(false));
        help.chain([on.style(ButtonStyle::Primary)]).collect()
    }

    pub fn in_question(&self) -> Vec<CreateButton> {
        let show = button(self.answer_id(), say!(self.render, "button-show-answer"));
        let asked = self.see_answer().disabled(true);
        vec![asked, show.style(ButtonStyle::Danger), self.again("button-keep-trying")]
    }

    pub fn at_end(&self, share: Option<CreateButton>) -> Vec<CreateButton> {
        share.into_iter().chain([self.next().style(ButtonStyle::Primary), self.analyze()]).collect()
    }

    pub fn under_result(&self, share: CreateButton) -> Vec<CreateButton> {
        vec![share, self.again("button-play-again"), self.next(), self.analyze()]
    }

    fn is_in_streak(&self) -> bool {
        self.state.source == Source::Dealt(Selection::Streak) && !self.state.shows_answer
    }

    fn first(&self) -> CreateButton {
        if !self.is_in_streak() {
            return self.see_answer();
        }
        let skip = PuzzleButton::Skip(self.state.key().unwrap_or(PuzzleKey(0)));
        button(skip, say!(self.render, "button-skip")).disabled(!self.can_skip)
    }

    /// A streak has Skip instead.
    fn hint(&self, is_shown: bool) -> Option<CreateButton> {
        let hint = button(PuzzleButton::Hint(self.state.clone()), say!(self.render, "button-hint"));
        (!self.is_in_streak() && !self.state.shows_answer).then(|| hint.disabled(is_shown))
    }

    fn next(&self) -> CreateButton {
        self.next_as("button-next-puzzle")
    }

    fn next_as(&self, key: &str) -> CreateButton {
        let selection = match self.state.source {
            Source::Daily(_) => Selection::Rated(None),
            Source::Dealt(selection) => selection,
        };
        button(PuzzleButton::Next(selection), say!(self.render, key))
    }

    /// Leads back to this position.
    fn again(&self, key: &str) -> CreateButton {
        button(PuzzleButton::Play(self.state.clone()), say!(self.render, key))
    }

    fn analyze(&self) -> CreateButton {
        analyze_button(&self.state.position.up_to(self.state.start), self.render)
    }

    /// In a daily, this asks first.
    fn see_answer(&self) -> CreateButton {
        let ask = |_| PuzzleButton::GiveUp(self.state.clone());
        let id = self.state.day().map_or(self.answer_id(), ask);
        button(id, say!(self.render, "button-see-answer")).disabled(self.state.shows_answer)
    }

    fn answer_id(&self) -> PuzzleButton {
        PuzzleButton::Play(PuzzleState { shows_answer: true, ..self.state.clone() })
    }
}
