//! The language and the pieces that a message is in.

use std::ops::Deref;

use crate::model::Theme;
use crate::picture::Tile;
use crate::rules::{Side, Variant};
use crate::words::{Language, Words};

/// These are as wide as a piece, where a plain digit is not.
pub const KEYCAPS: [&str; 9] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"];

/// A theme's emoji. Each is one code point that phones draw as an emoji, so all are equally wide.
struct Pieces {
    empty: &'static str,
    /// Red's and Yellow's.
    usual: [&'static str; 2],
    winning: [&'static str; 2],
}

/// It derefs to its language's [`Words`], so `say!` takes it.
#[derive(Clone, Copy)]
pub struct RenderContext {
    words: &'static Words,
    pub(super) theme: Theme,
}

impl RenderContext {
    pub fn new(language: Language) -> Self {
        Self { words: language.words(), theme: Theme::default() }
    }

    pub fn themed(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// A piece in a line of text, where it is never a tile. Tic-tac-toe has the colours of its buttons.
    pub fn piece(self, variant: Variant, side: Side) -> &'static str {
        let both = if variant.pieces_fall() { self.pieces().usual } else { ["❌", "🔵"] };
        both[side as usize]
    }

    /// The theme's Unicode emoji for a tile.
    pub(super) fn unicode(self, tile: Tile) -> &'static str {
        let Pieces { empty, usual, winning } = self.pieces();
        match tile {
            Tile::Number(index) => KEYCAPS[usize::from(index)],
            Tile::Empty => empty,
            Tile::Piece(side) | Tile::Last(side) => usual[side as usize],
            Tile::Winning(side) => winning[side as usize],
            Tile::Threat => "❗",
        }
    }

    /// Red's stay reddish and Yellow's yellowish, since the messages call the sides by colour.
    fn pieces(self) -> Pieces {
        let (empty, usual, winning) = match self.theme {
            Theme::Classic | Theme::Plain => ("⚪", ["🔴", "🟡"], ["🟥", "🟨"]),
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
        // Below U+1F300, only a few symbols have the property Emoji_Presentation.
        let is_wide =
            |it: &&str| it.chars().count() == 1 && (*it >= "\u{1f300}" || "⚪⚫✨⭐".contains(it));
        let mut marks = HashSet::new();
        for theme in Theme::OFFERED.into_iter().skip(1).chain([Theme::Shapes]) {
            let render = RenderContext::new(Language::default()).themed(theme);
            let Pieces { empty, usual, winning } = render.pieces();
            let all: HashSet<&str> = [empty].into_iter().chain(usual).chain(winning).collect();
            assert!(all.len() == 5 && all.iter().all(is_wide), "{theme:?}");
            assert!(marks.insert(winning), "{theme:?}");
        }
    }
}
