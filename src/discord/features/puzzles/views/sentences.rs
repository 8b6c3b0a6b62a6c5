//! What is said about a position of a puzzle.

use crate::commentary;
use crate::discord::render::{RenderContext, facts};
use crate::engine::Verdict;
use crate::engine::puzzle::{Goal, WrongMove};
use crate::rules::{Move, Position};
use crate::words::say;

/// Such as "Red to play and win in 3".
pub fn goal(position: &Position, goal: Goal, render: RenderContext) -> String {
    let piece = render.piece(position.variant(), position.turn());
    let side = commentary::side_name(position.variant(), position.turn(), &render);
    match goal {
        Goal::Win(moves) => say!(render, "puzzle-goal", piece, side, moves),
        Goal::Defend => say!(render, "puzzle-defend", piece, side),
        Goal::Escape => say!(render, "puzzle-escape", piece, side),
    }
}

pub fn rule(goal: Goal, render: RenderContext) -> String {
    match goal {
        Goal::Win(1) => say!(render, "puzzle-rule-now"),
        Goal::Win(moves) => say!(render, "puzzle-rule", moves),
        Goal::Defend | Goal::Escape => say!(render, "puzzle-rule-defend"),
    }
}

/// The next move, and both sides' moves up to the win.
pub fn answer(position: &Position, line: &[Move], render: RenderContext) -> Option<String> {
    let sides = [position.turn(), position.turn().other()].into_iter().cycle();
    let moves = sides.zip(line).map(|(side, choice)| {
        format!("{}{}", render.piece(position.variant(), side), choice.number())
    });
    let moves = moves.collect::<Vec<_>>().join(" ");
    let key = if line.len() == 1 { "puzzle-answer-move" } else { "puzzle-answer" };
    Some(say!(render, key, column = line.first()?.number(), moves))
}

/// Why a move is wrong, with the reply that shows it.
pub fn explanation(miss: &WrongMove, render: RenderContext) -> String {
    let (key, moves) = match miss.verdict {
        Verdict::Win(moves) => ("puzzle-slower", moves),
        Verdict::Draw => ("puzzle-draws", 0),
        Verdict::Loss(moves) => ("puzzle-loses", moves),
    };
    let side = facts::piece_and_colour(miss.before.variant(), miss.before.turn().other(), render);
    let reply = miss.after.moves().last().map(|choice| choice.number());
    let best = if let Goal::Win(length) = miss.goal { length } else { 0 };
    say!(render, key, column = miss.choice.number(), side, reply, moves, best)
}
