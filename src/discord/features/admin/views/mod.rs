//! The panel as a message: a page's lines, what is wrong, its controls, and the tabs.

mod choices;
mod controls;
mod lines;

use serenity::all::ButtonStyle;
use strum::VariantArray;

use super::control::{Control, Page, Screen};
use super::panel::Panel;
use crate::discord::http::{View, fits_in_message};
use crate::discord::render::{button, small};
use crate::words::say;

/// The rest show once these are mended.
const MAX_WARNINGS: usize = 4;

impl Panel {
    pub fn view(&self, notices: Vec<String>) -> View {
        let mut lines = [notices, self.lines(), self.status()].concat();
        while !fits_in_message(&lines.join("\n")) {
            lines.pop();
        }
        let tabs = Page::VARIANTS.iter().map(|&page| {
            let style = if page == self.screen.page() {
                ButtonStyle::Primary
            } else {
                ButtonStyle::Secondary
            };
            button(Control::Show(page), self.tab(page)).style(style)
        });
        View::private(lines.join("\n")).with_rows(self.rows()).with_row(tabs)
    }

    fn tab(&self, page: Page) -> String {
        say!(self.render, &format!("button-tab-{page}"))
    }

    /// The first page has every page's warnings, so that nobody has to look for them.
    fn status(&self) -> Vec<String> {
        let shown = match self.screen {
            Screen::Person(_) | Screen::AskReset(_) => return Vec::new(),
            screen => screen.page(),
        };
        let pages = Page::VARIANTS.iter().filter(|&&page| page == shown || shown == Page::Games);
        let warnings = pages.flat_map(|&page| {
            let tab =
                if page == shown { String::new() } else { format!("**{}** · ", self.tab(page)) };
            self.warnings(page).into_iter().map(move |warning| format!("⚠️ {tab}{warning}"))
        });
        let mut lines: Vec<_> = warnings.take(MAX_WARNINGS).collect();
        match self.survey {
            None => lines.push(small(&say!(self.render, "panel-unchecked"))),
            Some(_) if lines.is_empty() && self.needs_permissions(shown) => {
                lines.push(say!(self.render, "panel-works"));
            }
            Some(_) => {}
        }
        lines
    }

    fn needs_permissions(&self, page: Page) -> bool {
        match page {
            Page::Games => true,
            Page::Daily => self.settings.daily.is_some(),
            Page::Night => self.night().is_some() || self.settings.champion_role.is_some(),
            Page::Players => self.settings.looking_role.is_some(),
            Page::Rules => self.settings.threads,
        }
    }
}
