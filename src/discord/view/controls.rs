//! The buttons under a board.

use serenity::all::{ButtonStyle as Style, CreateActionRow, CreateButton};

use super::RenderContext;
use crate::discord::button::{Button, ButtonId};
use crate::model::{Game, GameId, OfferKind, Phase, Rematch};
use crate::rules::{Cell, Move, Side, Variant};
use crate::words::say;

/// Discord's limit: <https://docs.discord.com/developers/components/reference#action-row>.
pub const BUTTONS_PER_ROW: usize = 5;

/// A button that is not a move: what it does, the key of its label, and its colour.
type Control = (Button, &'static str, Style);

/// Gives the rows of moves, and then one row of everything else.
pub fn rows(game: &Game, render: RenderContext) -> Vec<CreateActionRow> {
    let mut rows = match game.phase {
        Phase::Over { ending, .. } if !ending.was_played() => Vec::new(),
        _ if !game.variant().pieces_fall() => squares(game),
        Phase::Over { .. } => Vec::new(),
        _ => columns(game),
    };
    let more = (game.terms.is_user_install && (game.is_live() || game.is_replayable()))
        .then_some((Button::More, "button-more", Style::Secondary));
    rows.extend(row(game.id, controls(game).into_iter().chain(more).collect(), render));
    rows
}

/// Gives a row of labelled buttons, unless there are none.
pub fn row(game: GameId, controls: Vec<Control>, render: RenderContext) -> Option<CreateActionRow> {
    let build = |(does, key, style): Control| button(game, does, say!(render, key)).style(style);
    let buttons: Vec<CreateButton> = controls.into_iter().map(build).collect();
    (!buttons.is_empty()).then_some(CreateActionRow::Buttons(buttons))
}

/// Gives a button of a game.
pub fn button(game: GameId, button: Button, label: String) -> CreateButton {
    CreateButton::new(ButtonId { game, button }.to_string()).label(label)
}

/// Gives a button for each column.
fn columns(game: &Game) -> Vec<CreateActionRow> {
    spread(&game.variant().moves().map(|choice| move_button(game, choice)).collect::<Vec<_>>())
}

/// Gives some buttons, split evenly over as few rows as Discord allows.
pub fn spread(buttons: &[CreateButton]) -> Vec<CreateActionRow> {
    let in_a_row = buttons.len().div_ceil(buttons.len().div_ceil(BUTTONS_PER_ROW));
    buttons.chunks(in_a_row).map(|row| CreateActionRow::Buttons(row.to_vec())).collect()
}

/// Gives the three rows of tic-tac-toe.
fn squares(game: &Game) -> Vec<CreateActionRow> {
    let rows = game.variant().rows().map(|row| row.filter_map(|cell| square(game, cell)).collect());
    rows.map(CreateActionRow::Buttons).collect()
}

/// Gives a square: its number while it is free, and green once it is part of the winning line.
fn square(game: &Game, cell: Cell) -> Option<CreateButton> {
    let button = move_button(game, game.variant().move_to(cell)?);
    let colour = |usual: Style| {
        if game.position.is_winning(cell) { Style::Success } else { usual }
    };
    Some(match game.position.piece_at(cell) {
        None => button.style(Style::Secondary),
        Some(Side::Red) => button.label("X").style(colour(Style::Danger)),
        Some(Side::Yellow) => button.label("O").style(colour(Style::Primary)),
    })
}

/// Gives the button for a move, disabled if that cannot be played.
fn move_button(game: &Game, choice: Move) -> CreateButton {
    let does = Button::Play { choice, revision: game.revision };
    let playable = game.is_live() && game.position.landing(choice).is_ok();
    button(game.id, does, choice.number().to_string()).disabled(!playable)
}

/// Gives the buttons that are not moves.
fn controls(game: &Game) -> Vec<Control> {
    let cancel = (Button::Cancel, "button-cancel", Style::Secondary);
    match (game.phase, game.seats.yellow) {
        (Phase::Challenge { .. }, Some(_)) => {
            vec![(Button::Decline, "button-decline", Style::Secondary), cancel]
        }
        (Phase::Challenge { .. }, None) => vec![
            (Button::Join, "button-join", Style::Success),
            (Button::SeatComputer, "button-computer", Style::Secondary),
            cancel,
        ],
        (Phase::Playing(_), _) => {
            let resign = (Button::Resign, "button-resign", Style::Secondary);
            let pings = game.offers_pings().then_some((
                Button::TogglePings,
                "button-pings",
                Style::Secondary,
            ));
            let is_offered = |(does, ..): &Control| {
                !matches!(does, Button::Offer { kind: OfferKind::Undo, .. })
                    || game.check_undo().is_ok()
            };
            offers(game).into_iter().filter(is_offered).chain([resign]).chain(pings).collect()
        }
        (Phase::Over { .. }, _) => afterwards(game),
    }
}

/// Gives those of Rematch, Review and Replay that a game which has ended offers.
fn afterwards(game: &Game) -> Vec<Control> {
    let can_rematch = !matches!(game.rematch_state(), None | Some(Rematch::Agreed));
    let can_review = game.is_replayable() && game.variant() == Variant::Classic;
    let rematch = can_rematch.then_some((Button::Rematch, "button-rematch", Style::Success));
    let review = can_review.then_some((Button::Review, "button-review", Style::Secondary));
    let replay =
        game.is_replayable().then_some((Button::Replay, "button-replay", Style::Secondary));
    [rematch, review, replay].into_iter().flatten().collect()
}

/// Gives the two buttons that make an offer, or that answer the open one.
///
/// Accepting a draw stands where offering one did, so that a thumb on its way to Undo cannot end
/// the game.
fn offers(game: &Game) -> [Control; 2] {
    let revision = game.revision;
    let offer = |kind, key| (Button::Offer { kind, revision }, key, Style::Secondary);
    let accept = |kind, key| (Button::Answer { kind, revision, accept: true }, key, Style::Success);
    let decline = |kind| {
        (Button::Answer { kind, revision, accept: false }, "button-decline", Style::Secondary)
    };
    let undo = offer(OfferKind::Undo, "button-undo");
    match (game.offers().open.map(|open| open.kind), game.computer()) {
        (Some(kind @ OfferKind::Draw), _) => [decline(kind), accept(kind, "button-accept-draw")],
        (Some(kind @ OfferKind::Undo), _) => [accept(kind, "button-accept-undo"), decline(kind)],
        (None, Some(_)) => [undo, (Button::Hint, "button-hint", Style::Secondary)],
        (None, None) => [undo, offer(OfferKind::Draw, "button-draw")],
    }
}
