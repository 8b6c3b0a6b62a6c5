//! The buttons under a board.
//!
//! A second tap lands on whatever has taken the place of the button that was pressed. So a button
//! with a consequence is disabled wherever that could happen in play. Those under a finished game
//! ignore whoever has just ended it.

use serenity::all::ButtonStyle::{Danger, Primary, Secondary, Success};
use serenity::all::{CreateActionRow, CreateButton, ReactionType};

use crate::discord::features::play::button::GameButton;
use crate::discord::render::{RenderContext, button, even_rows, in_new_message};
use crate::model::{
    Game, GameId, MatchState, Offer, OfferKind, Phase, Rematch, TournamentId, TurnEvent,
};
use crate::rules::{Cell, Move, Side};
use crate::words::say;

type WriteId = fn(GameButton, GameId) -> String;

/// The columns go when the game ends. Tic-tac-toe's squares stay, since they are its board.
pub fn moves(game: &Game) -> Vec<CreateActionRow> {
    let are_shown = match game.phase.ending() {
        Some(ending) => ending.was_played() && !game.variant().pieces_fall(),
        None => !game.is_searching(),
    };
    if are_shown { move_rows(game, GameButton::id) } else { Vec::new() }
}

/// The same moves under a private hint, which they close.
pub fn moves_in_hint(game: &Game) -> Vec<CreateActionRow> {
    move_rows(game, GameButton::id_as_choice)
}

/// The row under the moves.
pub fn others(game: &Game, render: RenderContext) -> Vec<CreateButton> {
    let row = Row { game, render };
    let mut buttons = match game.phase {
        Phase::Challenge { .. } => row.before(),
        Phase::Playing(_) if game.has_team() => Vec::new(),
        Phase::Playing(offers) => {
            offers.open.map_or_else(|| row.during(), |offer| row.answers(offer))
        }
        Phase::Over { .. } => row.after(),
    };
    if game.terms.is_without_bot && (game.is_live() || game.is_replayable()) {
        buttons.push(row.button(GameButton::More, "button-more"));
    }
    buttons
}

/// Leads to the clicker's own games in a tournament. `game_list` answers it.
pub fn own_boards_button(id: TournamentId, is_league: bool, render: RenderContext) -> CreateButton {
    let key = if is_league { "button-my-games" } else { "button-my-board" };
    button(in_new_message(format!("mine:{id}")), say!(render, key))
}

fn move_rows(game: &Game, id: WriteId) -> Vec<CreateActionRow> {
    let variant = game.variant();
    if variant.pieces_fall() {
        return even_rows(variant.moves().map(|choice| move_button(game, choice, id)));
    }
    let rows = variant.rows().map(|row| row.filter_map(|cell| square(game, cell, id)).collect());
    rows.map(CreateActionRow::Buttons).collect()
}

/// A square shows its number while it is free, and is green in the winning line.
///
/// A taken one stays enabled, since Discord draws a disabled button faintly.
fn square(game: &Game, cell: Cell, id: WriteId) -> Option<CreateButton> {
    let button = move_button(game, game.variant().move_to(cell)?, id);
    let colour = |usual| if game.position.is_winning(cell) { Success } else { usual };
    Some(match game.position.piece_at(cell) {
        None => button.style(Secondary),
        Some(Side::Red) => button.label("X").style(colour(Danger)).disabled(false),
        Some(Side::Yellow) => button.label("O").style(colour(Primary)).disabled(false),
    })
}

fn move_button(game: &Game, choice: Move, id: WriteId) -> CreateButton {
    let id = id(GameButton::Play { choice, revision: game.revision }, game.id);
    let is_playable =
        game.is_live() && !game.awaits_opening() && game.position.landing(choice).is_ok();
    button(id, choice.number().to_string()).style(Primary).disabled(!is_playable)
}

#[derive(Clone, Copy)]
struct Row<'a> {
    game: &'a Game,
    render: RenderContext,
}

impl Row<'_> {
    fn before(self) -> Vec<CreateButton> {
        let Self { game, .. } = self;
        let [yes, no] = if game.is_open() {
            [(GameButton::Join, "button-join"), (GameButton::PlayComputer, "button-computer")]
        } else {
            [(GameButton::Accept, "button-accept"), (GameButton::Decline, "button-decline")]
        }
        .map(|(id, key)| self.button(id, key));
        let cancel = self.button(GameButton::Cancel, "button-cancel");
        let has_company = game.place.guild.is_some() || !game.is_searching();
        let search = self.button(GameButton::Search, "button-search").disabled(game.is_searching());
        let buttons = [
            has_company.then(|| yes.style(Success)),
            Some(no),
            Some(cancel),
            game.appearance.offers_search.then_some(search),
        ];
        buttons.into_iter().flatten().collect()
    }

    /// From the start of a game or the end of an offer until the next move, only Resign can be used,
    /// which asks first. That holds for a game accepted by a column too, as its text gets shorter.
    fn during(self) -> Vec<CreateButton> {
        let Self { game, .. } = self;
        // Against the computer, Undo is made to be pressed again.
        let event = game.phase.offers().last_event().filter(|event| match event {
            TurnEvent::Undone => game.seats.computer().is_none(),
            event => *event != TurnEvent::Lapsed,
        });
        let offer =
            |kind, key| self.button(GameButton::Offer { kind, revision: game.revision }, key);
        let undo = game.terms.check_undo().is_ok().then(|| offer(OfferKind::Undo, "button-undo"));
        let second = match game.seats.computer() {
            Some(_) => self.button(GameButton::Hint, "button-hint"),
            None => offer(OfferKind::Draw, "button-draw"),
        };
        let offers = undo.into_iter().chain([second]).map(|it| it.disabled(event.is_some()));
        let pings = self.button(GameButton::PingsOn, "button-pings");
        let pings = pings.disabled(!matches!(
            event,
            None | Some(TurnEvent::Began | TurnEvent::BeganWithoutMove)
        ));
        let resign = self.button(GameButton::Resign, "button-resign");
        let own =
            game.terms.tournament.map(|it| own_boards_button(it.id, it.is_league, self.render));
        offers.chain([resign]).chain(game.offers_pings().then_some(pings)).chain(own).collect()
    }

    /// Accepting a draw stands where offering one did, so a thumb on its way to Undo cannot end the game.
    ///
    /// Both players see the same buttons, so the one that accepts is grey and has its player's piece.
    fn answers(self, Offer { kind, by }: Offer) -> Vec<CreateButton> {
        let revision = self.game.revision;
        let answer =
            |accept, key: &str| self.button(GameButton::Answer { kind, revision, accept }, key);
        let piece = self.render.piece(self.game.variant(), by.other()).to_owned();
        let accept =
            answer(true, &format!("button-accept-{kind}")).emoji(ReactionType::Unicode(piece));
        let decline = answer(false, "button-decline");
        let withdraw = self.button(GameButton::Withdraw { revision }, "button-withdraw");
        match kind {
            OfferKind::Draw => vec![decline, accept, withdraw],
            OfferKind::Undo => vec![accept, decline, withdraw],
        }
    }

    fn after(self) -> Vec<CreateButton> {
        let Self { game, .. } = self;
        if game.phase.can_challenge_again() {
            let key =
                if game.terms.search().is_some() { "button-look-again" } else { "button-again" };
            return vec![self.button(GameButton::ChallengeAgain, key).style(Success)];
        }
        let can_review = game.is_replayable() && game.variant().pieces_fall();
        let is_last =
            game.rematch_state().is_some() && !game.match_state().is_some_and(MatchState::goes_on);
        let has_winner = is_last && game.winner_of_two().is_some();
        let others = [
            can_review.then(|| self.button(GameButton::Review, "button-review")),
            game.is_replayable().then(|| self.button(GameButton::Replay, "button-replay")),
            game.link().map(|_| self.button(GameButton::Block, "button-block")),
            has_winner.then(|| self.button(GameButton::Winner, "button-winner")),
        ];
        self.next_games().into_iter().chain(others).flatten().collect()
    }

    /// The ways for a finished game's own players to go on. The first is green.
    fn next_games(self) -> [Option<CreateButton>; 2] {
        let Self { game, .. } = self;
        let first = match game.scoring().level_to_offer() {
            _ if game.has_team() => Some((GameButton::Together, "button-together")),
            None => None,
            harder if harder > game.seats.computer() => {
                Some((GameButton::OtherLevel, "button-next-level"))
            }
            Some(_) => Some((GameButton::OtherLevel, "button-easier")),
        };
        let rematch = if game.match_state().is_some_and(MatchState::goes_on) {
            self.button(GameButton::NextGame, "button-next-game")
        } else {
            self.button(GameButton::Rematch, "button-rematch")
        };
        let rematch = rematch.style(first.map_or(Success, |_| Secondary));
        [
            first.map(|(id, key)| self.button(id, key).style(Success)),
            game.rematch_state().map(|state| rematch.disabled(state == Rematch::Agreed)),
        ]
    }

    fn button(self, id: GameButton, key: &str) -> CreateButton {
        button(id.id(self.game.id), say!(self.render, key))
    }
}
