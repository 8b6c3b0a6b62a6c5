//! The buttons under a board.

use serenity::all::ButtonStyle::{Danger, Primary, Secondary, Success};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use crate::discord::features::play::button::GameButton;
use crate::discord::render::{RenderContext, button, even_rows};
use crate::model::{Game, OfferKind, Phase, Rematch};
use crate::rules::{Cell, Move, Side, Variant};
use crate::words::say;

/// A button that is not a move: what it does, the key of its label, and its colour.
type Control = (GameButton, &'static str, ButtonStyle);

/// Tic-tac-toe keeps its buttons after the game, since they are its board.
pub fn moves(game: &Game) -> Vec<CreateActionRow> {
    let variant = game.variant();
    match game.phase {
        Phase::Over { ending, .. } if variant.pieces_fall() || !ending.was_played() => Vec::new(),
        _ if variant.pieces_fall() => even_rows(variant.moves().map(|it| move_button(game, it))),
        _ => {
            let rows = variant.rows().map(|row| row.filter_map(|it| square(game, it)).collect());
            rows.map(CreateActionRow::Buttons).collect()
        }
    }
}

/// The row under the moves.
pub fn others(game: &Game, render: RenderContext) -> impl Iterator<Item = CreateButton> {
    let mut controls = match game.phase {
        Phase::Challenge { .. } => before(game),
        Phase::Playing(_) => during(game),
        Phase::Over { .. } => after(game),
    };
    if game.terms.is_user_install && (game.is_live() || game.is_replayable()) {
        controls.push((GameButton::More, "button-more", Secondary));
    }
    let build =
        move |(it, key, style): Control| button(it.id(game.id), say!(render, key)).style(style);
    controls.into_iter().map(build)
}

/// A square shows its number while it is free, and is green in the winning line.
fn square(game: &Game, cell: Cell) -> Option<CreateButton> {
    let button = move_button(game, game.variant().move_to(cell)?);
    let colour = |usual| if game.position.is_winning(cell) { Success } else { usual };
    Some(match game.position.piece_at(cell) {
        None => button.style(Secondary),
        Some(Side::Red) => button.label("X").style(colour(Danger)),
        Some(Side::Yellow) => button.label("O").style(colour(Primary)),
    })
}

fn move_button(game: &Game, choice: Move) -> CreateButton {
    let id = GameButton::Play { choice, revision: game.revision }.id(game.id);
    let is_playable = game.is_live() && game.position.landing(choice).is_ok();
    button(id, choice.number().to_string()).style(Primary).disabled(!is_playable)
}

fn before(game: &Game) -> Vec<Control> {
    let cancel = (GameButton::Cancel, "button-cancel", Secondary);
    if game.seats.yellow.is_some() {
        return vec![(GameButton::Decline, "button-decline", Secondary), cancel];
    }
    let computer = (GameButton::SeatComputer, "button-computer", Secondary);
    vec![(GameButton::Join, "button-join", Success), computer, cancel]
}

fn during(game: &Game) -> Vec<Control> {
    let mut controls = offers(game);
    controls.push((GameButton::Resign, "button-resign", Secondary));
    if game.offers_pings() {
        controls.push((GameButton::TogglePings, "button-pings", Secondary));
    }
    controls
}

fn after(game: &Game) -> Vec<Control> {
    let can_rematch = !matches!(game.rematch_state(), None | Some(Rematch::Agreed));
    let can_review = game.is_replayable() && game.variant() == Variant::Classic;
    let rematch = can_rematch.then_some((GameButton::Rematch, "button-rematch", Success));
    let review = can_review.then_some((GameButton::Review, "button-review", Secondary));
    let replay = game.is_replayable().then_some((GameButton::Replay, "button-replay", Secondary));
    [rematch, review, replay].into_iter().flatten().collect()
}

/// The buttons that make an offer, or that answer the open one.
///
/// Accepting a draw stands where offering one did, so a thumb on its way to Undo cannot end the game.
fn offers(game: &Game) -> Vec<Control> {
    let revision = game.revision;
    let offer = |kind, key| (GameButton::Offer { kind, revision }, key, Secondary);
    let answer = |kind, accept| GameButton::Answer { kind, revision, accept };
    let accept = |kind, key| (answer(kind, true), key, Success);
    let decline = |kind| (answer(kind, false), "button-decline", Secondary);
    let second = match game.offers().open.map(|open| open.kind) {
        Some(it @ OfferKind::Draw) => return vec![decline(it), accept(it, "button-accept-draw")],
        Some(it @ OfferKind::Undo) => return vec![accept(it, "button-accept-undo"), decline(it)],
        None if game.computer().is_some() => (GameButton::Hint, "button-hint", Secondary),
        None => offer(OfferKind::Draw, "button-draw"),
    };
    let undo = game.check_undo().is_ok().then(|| offer(OfferKind::Undo, "button-undo"));
    undo.into_iter().chain([second]).collect()
}
