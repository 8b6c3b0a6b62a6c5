//! A whole tournament of 33, through kills, against standings that are worked out here.

use std::collections::{BTreeMap, HashSet};

use c4::sandbox::{Fault, World};

use super::{announcement, boards, open, soon};
use crate::support::database::on_both_engines;
use crate::support::*;

const NO_SHOW: u64 = 7;
const QUITTER: u64 = 12;

on_both_engines!(with_a_withdrawal_a_no_show_and_kills_it_ends_with_the_right_standings);

/// Each player's half points and opponents, from the boards alone.
#[derive(Default)]
struct Book {
    players: BTreeMap<u64, (u32, Vec<u64>)>,
    byes: HashSet<u64>,
    missed: usize,
    gone: HashSet<u64>,
    /// Who has scored at the board, and not only by a bye or a forfeit.
    scorers: HashSet<u64>,
}

impl Book {
    fn note(&mut self, [red, yellow]: [u64; 2], halves_for_red: u32) {
        for (player, other, halves) in
            [(red, yellow, halves_for_red), (yellow, red, 2 - halves_for_red)]
        {
            let (score, opponents) = self.players.entry(player).or_default();
            assert!(
                !opponents.contains(&other) && !self.gone.contains(&player),
                "{player} and {other}"
            );
            *score += halves;
            opponents.push(other);
            self.scorers.extend((halves > 0 && other != NO_SHOW).then_some(player));
        }
    }

    fn note_bye(&mut self, round: &[Message]) {
        let paired: Vec<u64> = round.iter().flat_map(players).collect();
        for player in (1..=33).filter(|id| !paired.contains(id) && !self.gone.contains(id)) {
            assert!(self.byes.insert(player));
            self.players.entry(player).or_default().0 += 2;
        }
    }

    /// Whether they stayed and scored, their score, and their tie-break. The no-show's forfeits score nothing.
    fn merit(&self, player: u64) -> (bool, u32, u32) {
        let has_bye = self.byes.contains(&NO_SHOW);
        let score =
            |it: &u64| if *it == NO_SHOW { 2 * u32::from(has_bye) } else { self.players[it].0 };
        (
            !self.gone.contains(&player) && self.scorers.contains(&player),
            score(&player),
            self.players[&player].1.iter().map(score).sum(),
        )
    }

    fn line(&self, player: u64) -> String {
        let points = |halves: u32| match halves {
            1 => "½".to_owned(),
            _ => format!("{}{}", halves / 2, ["", "½"][halves as usize % 2]),
        };
        let own @ (may_win, score, buchholz) = self.merit(player);
        let all = || (1..=33).map(|other| self.merit(other));
        let place = 1 + all().filter(|&other| other > own).count();
        let is_split = all().any(|other| (other.0, other.1) == (may_win, score) && other != own);
        let tie_break =
            if is_split { format!(" · tie-break {}", points(buchholz)) } else { String::new() };
        let note = if self.gone.contains(&player) { " · withdrawn" } else { "" };
        let unit = if matches!(score, 1 | 2) { "point" } else { "points" };
        format!("👉 **{place}.** Player {player} · **{}** {unit}{tie_break}{note}\n", points(score))
    }
}

/// Plays a board to its end, and gives Red's half points, unless the no-show is on it.
fn play(t: &Table, board: &Message, round: usize) -> Option<u32> {
    let [red, yellow] = players(board);
    if [red, yellow].contains(&NO_SHOW) {
        t.play(board.clone(), if red == NO_SHOW { "" } else { "4" });
        return None;
    }
    let board = t.play(board.clone(), "1212");
    if round >= 3 && [red, yellow].contains(&QUITTER) {
        assert_private(&super::withdraw(t, QUITTER), QUITTER, "You've withdrawn");
        return Some(2 * u32::from(red != QUITTER));
    }
    let halves = u32::try_from((red * 7 + yellow) % 3).unwrap();
    match halves {
        0 => t.play(board, "3232"),
        1 => t.press(yellow, &t.press(red, &board, "Offer draw"), "Accept draw"),
        _ => t.play(board, "121"),
    };
    Some(halves)
}

/// Kills the bot when a board has reached Discord and the bot has not heard so, and waits for the
/// first round's others. It skips no time meanwhile, since each first move has only a minute.
fn kill_while_posting(t: &mut Table) {
    t.bot.timeout = wait::TIMER_TIMEOUT;
    let posted = |world: &World| {
        world.messages.values().filter(|it| it.content.contains(", round 1\n")).count()
    };
    t.until(|world| (posted(world) >= 3).then_some(()));
    t.inject("POST /api/v10/channels", Fault::LateAnswer(std::time::Duration::from_secs(3)));
    t.until(|world| world.faults.is_empty().then_some(()));
    t.restart_after(5);
    t.until(|world| (posted(world) >= 16).then_some(()));
}

fn with_a_withdrawal_a_no_show_and_kills_it_ends_with_the_right_standings(db: &Database) {
    let (mut t, mut book) = (Table::on(db), Book::default());
    // After a kill, the bot cannot know how many follow-ups the channel has had.
    t.expected.push(0);
    assert_public(&t.press(ALICE, &open(&t, "name:Winter cup", 1..=33), "Start"), "Round 1 of 6");
    kill_while_posting(&mut t);
    for round in 1..=6 {
        let posted = boards(&t, round, (33 - book.gone.len()) / 2);
        book.note_bye(&posted);
        play_round(&mut t, db, &mut book, &posted, round);
    }
    let podium = announcement(&t, "The tournament has finished.");
    let best = (1..=33).max_by_key(|&player| book.merit(player)).unwrap();
    assert_public(&podium, &format!("🥇 Player {best} "));
    for player in 1..=33 {
        assert_public(&t.say(player, "/c4 tournament standings"), &book.line(player));
    }
    assert_eq!(book.gone, HashSet::from([NO_SHOW, QUITTER]));
    let games = db.number("SELECT count(*) FROM games");
    assert_eq!(
        soon(&t, "the number of posts", |posted| Some(posted.len() as u64)),
        games + 7,
        "a message for each game and round, and the podium"
    );
    assert_eq!(db.number("SELECT sum(games) FROM ratings"), 2 * (games - 2));
    let copy = Database::sqlite();
    assert!(copy.program(&["import"]).run(db.export()).0);
    assert!(
        copy.export()
            .lines()
            .filter(|line| line.contains("\"entrants\"") || line.contains("\"best_streak\""))
            .count()
            == 33
    );
}

/// Plays a round, with a kill in the middle of the fourth and another after the fifth, whose successor is held back for it.
fn play_round(t: &mut Table, db: &Database, book: &mut Book, posted: &[Message], round: usize) {
    let mut waiting = None;
    if round == 5 {
        t.errors.push("the database failed");
        db.run(db.pick("CREATE TRIGGER hold BEFORE UPDATE ON tournaments WHEN NEW.round > 5 BEGIN SELECT RAISE(ABORT, 'no'); END", "ALTER TABLE tournaments ADD CONSTRAINT hold CHECK (round <= 5)"));
    }
    for (index, board) in posted.iter().enumerate() {
        if (round, index) == (4, 5) {
            t.restart_after(5);
        }
        let (seats, halves) = (players(board), play(t, board, round));
        book.note(seats, halves.unwrap_or(2 * u32::from(seats[0] != NO_SHOW)));
        waiting = waiting.or(halves.is_none().then_some(board));
    }
    if let Some(board) = waiting {
        // A board shows a moment before its clock starts.
        let stored = format!("SELECT count(*) FROM games WHERE message = {}", board.id);
        t.bot.wait_until("the board's clock to start", || db.number(&stored) == 1);
        t.skip(61);
        assert_public(&t.once_it_says(board, "forfeits the point"), "Not rated");
        book.missed += 1;
    }
    let has_quit = |board: &Message| {
        round >= 3 && players(board).contains(&QUITTER) && Some(board.id) != waiting.map(|it| it.id)
    };
    book.gone.extend((book.missed == 2).then_some(NO_SHOW));
    book.gone.extend(posted.iter().any(has_quit).then_some(QUITTER));
    if round == 5 {
        t.bot.wait_for_log("the database failed");
        t.bot.kill();
        assert_eq!(db.column("SELECT round FROM tournaments"), ["5"]);
        db.run(db.pick("DROP TRIGGER hold", "ALTER TABLE tournaments DROP CONSTRAINT hold"));
        t.restart_after(5);
    }
}
