//! What a board says about its team's votes.

use crate::discord::http::View;
use crate::discord::render::{
    RenderContext, dotted, facts, keycap, link, mention, relative, small,
};
use crate::model::{Against, Game, Vote};
use crate::rules::Move;
use crate::words::say;

/// Always two lines, so that a vote moves no button under anyone's finger.
pub fn turn(game: &Game, render: RenderContext) -> Vec<Option<String>> {
    let team = facts::piece_and_name(game, game.position.turn(), render);
    let Some(poll) = game.poll() else {
        let picks_side = game.teams.as_ref().is_some_and(|it| it.against == Against::EachOther);
        let note = say!(render, if picks_side { "votes-pick-side" } else { "votes-none" });
        return vec![Some(say!(render, "vote-begin", team)), Some(small(&note))];
    };
    let column = |&(number, votes): &(u8, u32)| {
        Some(format!("{}×{votes}", keycap(Move::from_number(number)?)))
    };
    let tally = say!(render, "votes", tally = dotted(poll.tally.iter().map(column)));
    vec![Some(say!(render, "vote-ends", team, due = relative(poll.closes_at))), Some(tally)]
}

/// How many played, and whose votes were best.
pub fn summary(game: &Game, render: RenderContext) -> Option<String> {
    let summary = game.teams.as_ref()?.summary.as_ref()?;
    let best = summary.best.iter().map(|&(user, count)| format!("{}\u{a0}×{count}", mention(user)));
    let best = dotted(best.map(Some));
    let played = say!(render, "together-played", count = summary.players);
    let honours = (!best.is_empty()).then(|| say!(render, "together-best", best));
    Some([Some(played), honours].into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

pub fn voted(game: &Game, vote: Vote, render: RenderContext) -> View {
    View::private(say!(render, "voted", column = vote.column, link = link(game)))
}
