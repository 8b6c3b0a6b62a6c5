//! The language and the pieces that a message is in.

use std::ops::Deref;

use crate::model::Theme;
use crate::rules::{Side, Variant};
use crate::words::{Language, Words};

/// A theme's emoji. Each is one code point that phones draw as an emoji unasked, so all are equally wide.
struct Pieces {
    empty: &'static str,
    /// Red's and Yellow's.
    usual: [&'static str; 2],
    /// The same, in the winning line.
    winning: [&'static str; 2],
}

/// How a message is put: its words, which it derefs to, and its pieces.
#[derive(Clone, Copy)]
pub struct RenderContext {
    words: &'static Words,
    theme: Theme,
}

impl RenderContext {
    /// Gives the voice of a language and a theme.
    pub fn new(language: Language, theme: Theme) -> Self {
        Self { words: language.words(), theme }
    }

    /// Gives this voice with other pieces.
    pub fn themed(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Gives the emoji of a side's pieces. Tic-tac-toe has only its own.
    pub(super) fn piece(self, variant: Variant, side: Side) -> &'static str {
        let both = if variant.pieces_fall() { self.pieces().usual } else { ["❌", "⭕"] };
        both[side as usize]
    }

    /// Gives the emoji of a cell that is empty, or holds a piece that may be part of the winning line.
    pub(super) fn cell(self, piece: Option<Side>, is_winning: bool) -> &'static str {
        let Pieces { empty, usual, winning } = self.pieces();
        piece.map_or(empty, |side| if is_winning { winning } else { usual }[side as usize])
    }

    /// Gives the theme's emoji. Red's are reddish and Yellow's yellowish, since the words say so.
    fn pieces(self) -> Pieces {
        let (empty, usual, winning) = match self.theme {
            Theme::Classic => ("⚪", ["🔴", "🟡"], ["🟥", "🟨"]),
            Theme::Night => ("⚫", ["🔴", "🟡"], ["🔥", "✨"]),
            Theme::Fruit => ("⚪", ["🍎", "🍋"], ["🍓", "🍌"]),
            Theme::Animals => ("⚪", ["🦀", "🐥"], ["🐞", "🐝"]),
            Theme::Shapes => ("⚪", ["🟥", "⭐"], ["🎯", "👑"]),
        };
        Pieces { empty, usual, winning }
    }
}

impl Deref for RenderContext {
    type Target = Words;

    /// Gives the words.
    fn deref(&self) -> &Words {
        self.words
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_theme_has_five_different_emoji_that_need_no_variation_selector() {
        let mut marks = HashSet::new();
        for theme in Theme::OFFERED.into_iter().chain([Theme::Shapes]) {
            let Pieces { empty, usual, winning } =
                RenderContext::new(Language::default(), theme).pieces();
            let all: HashSet<&str> = [empty].into_iter().chain(usual).chain(winning).collect();
            // Below U+1F300, only a few symbols have the property Emoji_Presentation.
            let is_wide = |emoji: &&str| {
                emoji.chars().count() == 1 && (*emoji >= "\u{1f300}" || "⚪⚫✨⭐".contains(emoji))
            };
            assert!(
                all.len() == 5 && all.iter().all(is_wide) && marks.insert(winning),
                "{theme:?}"
            );
        }
    }
}
