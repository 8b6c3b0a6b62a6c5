//! People typing and pressing anything, several at once. The table's audit judges every request.

use c4::sandbox::World;
use fastrand::Rng;

use crate::support::*;

const PEOPLE: [u64; 5] = [1, 2, 3, 4, MODERATOR];

fn random_command(rng: &mut Rng) -> String {
    let (other, column) = (rng.choice(PEOPLE).unwrap(), rng.u8(1..=9));
    match rng.u8(..20) {
        0..3 => {
            format!("/c4 start <@{other}> board:{}", rng.choice(["7x6", "5x4", "five"]).unwrap())
        }
        3 => format!("/ttt start <@{other}>"),
        4 => format!("/c4 stop <@{other}>"),
        5..9 => format!("/c4 {}", rng.choice(["open", "resign", "draw", "undo", "board"]).unwrap()),
        9 => "/ttt computer first:random".to_owned(),
        _ => format!("/c4 drop {column}"),
    }
}

/// Has someone type, or press a button on a message as it is now or was a little earlier.
fn act(t: &Table, seen: &mut Vec<Message>, rng: &mut Rng) -> Option<u64> {
    let user = rng.choice(PEOPLE).unwrap();
    if rng.u8(..3) == 0 {
        return Some(t.send(user, &random_command(rng)));
    }
    let mut world = t.world();
    // With an onlooker's offers too, so many games would begin that none might end.
    let is_wanted =
        |it: &&Message| !it.components.is_empty() && !it.content.contains("not your game");
    let with_buttons = world.seen_by(user, MAIN).rev().filter(is_wanted);
    seen.extend(with_buttons.take(4).cloned());
    let message = rng.choice(&seen[seen.len().saturating_sub(8)..])?;
    let button = rng.choice(message.controls().collect::<Vec<_>>())?;
    world.press(user, message, button["label"].as_str()?).ok()
}

fn quick_games(world: &World, user: u64) -> usize {
    let is_theirs = |board: &&Message| {
        board.content.contains(&format!("<@{user}>")) && !board.content.contains("Computer")
    };
    world
        .messages
        .values()
        .filter(is_theirs)
        .filter(|board| buttons(board).ends_with(" Resign"))
        .count()
}

#[test]
fn whatever_people_do_is_answered_and_seats_nobody_twice() {
    let (t, rng, mut seen) = (Table::new(), &mut Rng::with_seed(7), Vec::new());
    for _ in 0..250 {
        let sent: Vec<_> = (0..3).filter_map(|_| act(&t, &mut seen, rng)).collect();
        t.until(|world| sent.iter().try_for_each(|id| world.interactions[id].response.map(drop)));
        t.until(|world| PEOPLE.iter().all(|&user| quick_games(world, user) <= 1).then_some(()));
    }
    let world = t.world();
    let count =
        |words| world.messages.values().filter(|message| message.content.contains(words)).count();
    assert_eq!(count("Sorry"), 0);
    assert!(count("Congratulations") > 0);
}
