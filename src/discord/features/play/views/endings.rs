//! What a board says of how its game or its challenge ended, and of a rematch.

use crate::discord::render::{RenderContext, facts, mention, sentence};
use crate::model::{Ending, Game, MatchState, Player, Rematch};
use crate::rules::{Outcome, Side};
use crate::words::say;

pub fn line(game: &Game, ending: Ending, render: RenderContext) -> String {
    let name = |side| facts::name(game, side, render);
    let loss = |key, loser: Side| {
        say!(render, key, loser = name(loser), win = win(game, loser.other(), render))
    };
    let (starter, opponent) = (name(game.terms.starter()), name(game.terms.starter().other()));
    sentence(&match ending {
        Ending::ByMove(Outcome::Win(winner)) => win(game, winner, render),
        Ending::ByMove(Outcome::Draw) => say!(render, "ended-full"),
        Ending::Resigned { loser } => loss("ended-resigned", loser),
        Ending::OutOfTime { loser } => loss("ended-out-of-time", loser),
        Ending::Unstarted { absent } if game.is_in_arena() => loss("ended-forfeit-arena", absent),
        Ending::Unstarted { absent } if game.terms.tournament.is_some() => {
            loss("ended-forfeit", absent)
        }
        Ending::Unstarted { absent } => say!(render, "ended-unstarted", player = name(absent)),
        Ending::Abandoned if game.has_team() => say!(render, "ended-no-votes"),
        Ending::Abandoned => say!(render, "ended-abandoned"),
        Ending::DrawAgreed => say!(render, "ended-agreed"),
        Ending::Stopped { by } => {
            let moderator = by.map_or_else(|| say!(render, "a-moderator"), mention);
            say!(render, "ended-stopped", moderator)
        }
        Ending::CalledOff => say!(render, "ended-called-off"),
        Ending::ChannelDeleted => say!(render, "ended-channel-deleted"),
        Ending::OtherChannelDeleted => say!(render, "ended-other-channel-deleted"),
        Ending::Declined => say!(render, "ended-declined", starter, opponent),
        Ending::Cancelled => say!(render, "ended-cancelled", starter),
        Ending::Replaced => say!(render, "ended-replaced", starter),
        Ending::Expired if game.terms.search().is_some() => {
            say!(render, "ended-nobody-found", starter)
        }
        Ending::Expired => say!(render, "ended-expired", starter),
    })
}

/// From the winner's third win in a row.
pub fn streak(game: &Game, render: RenderContext) -> Option<String> {
    let count = game.terms.earlier_wins.saturating_add(1);
    (count >= 3).then(|| say!(render, "wins-in-a-row", count))
}

pub fn rematch(game: &Game, render: RenderContext) -> Option<String> {
    Some(match game.rematch_state()? {
        _ if game.match_state().is_some_and(MatchState::goes_on) => return None,
        Rematch::Unasked => return None,
        Rematch::Wanted { by, .. } => {
            sentence(&say!(render, "rematch-wanted", player = facts::name(game, by, render)))
        }
        Rematch::Lapsed => say!(render, "rematch-lapsed"),
        Rematch::Agreed => say!(render, "rematch-agreed"),
    })
}

fn win(game: &Game, winner: Side, render: RenderContext) -> String {
    let is_absent = matches!(game.seats[winner], Some(Player::Computer(_) | Player::Stranger));
    let key = match is_absent {
        _ if game.has_team() => "ended-together",
        true => "ended-opponent-wins",
        false => "ended-win",
    };
    let [winner, loser] = [winner, winner.other()].map(|side| facts::name(game, side, render));
    sentence(&say!(render, key, winner, loser))
}
