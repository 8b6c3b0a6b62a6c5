//! What was asked, what was shown and what was committed, and whether the three agree.

use std::collections::{HashMap, HashSet};

use c4::rules::{Position, Variant};
use c4::sandbox::World;
use serde_json::{Value, json};

use crate::support::*;

/// The rejections that the soak's faults explain. Code 0 is the injected global rate limit.
pub const EXPLAINED: [u32; 9] = [0, 10003, 10008, 10015, 10062, 40060, 50001, 50027, 50083];

#[derive(Default)]
pub struct Ledger {
    /// For each interaction that asked for a move, who did and for which.
    asked: HashMap<u64, (u64, char)>,
    /// Each game that was shown, with its pieces and whether it had ended.
    shown: HashSet<(u64, String, bool)>,
    sent: usize,
}

/// One committed version of a game.
struct Version {
    moves: String,
    interaction: Option<u64>,
    seats: [Option<u64>; 2],
    picture: (u64, String, bool),
}

impl Ledger {
    /// Gives an empty ledger, and has the database keep every version of every game, and every vote.
    pub fn new(db: &Database) -> Self {
        let keep = "INSERT INTO history VALUES (NEW.id, NEW.version, NEW.moves, NEW.interaction, NEW.ended_at, NEW.red, NEW.yellow)";
        db.run("CREATE TABLE history (game BIGINT, step BIGINT, played TEXT, asker BIGINT, ended BIGINT, first BIGINT, second BIGINT)");
        db.run(&db.pick(
            format!(
                "CREATE TRIGGER keep_new AFTER INSERT ON games BEGIN {keep}; END;
                 CREATE TRIGGER keep AFTER UPDATE OF version ON games BEGIN {keep}; END"
            ),
            format!(
                "CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {keep}; RETURN NULL; END $$;
                 CREATE TRIGGER keep AFTER INSERT OR UPDATE OF version ON games FOR EACH ROW EXECUTE FUNCTION keep()"
            ),
        ));
        let keep = "INSERT INTO all_votes VALUES (OLD.game, OLD.turn, OLD.player, OLD.choice, OLD.interaction)";
        db.run("CREATE TABLE all_votes AS SELECT * FROM votes");
        db.run(&db.pick(
            format!("CREATE TRIGGER keep_vote AFTER DELETE ON votes BEGIN {keep}; END"),
            format!(
                "CREATE FUNCTION keep_vote() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {keep}; RETURN NULL; END $$;
                 CREATE TRIGGER keep_vote AFTER DELETE ON votes FOR EACH ROW EXECUTE FUNCTION keep_vote()"
            ),
        ));
        Self::default()
    }

    pub fn click(&mut self, world: &mut World, user: u64, board: &Message, button: &Value) -> u64 {
        let id = button["custom_id"].as_str().unwrap();
        let choice = id.split_once(":play:").and_then(|(_, rest)| rest.chars().next());
        let data = json!({ "component_type": 2, "custom_id": id });
        let prepared = world.prepare(user, board.channel, Some(board), data);
        self.send(world, user, choice, prepared)
    }

    pub fn command(
        &mut self,
        world: &mut World,
        user: u64,
        channel: u64,
        line: &str,
    ) -> Option<u64> {
        let choice = line.strip_prefix("/c4 drop ").and_then(|rest| rest.chars().next());
        let data = world.command_data(channel, line).ok()?;
        let prepared = world.prepare(user, channel, None, data);
        Some(self.send(world, user, choice, prepared))
    }

    /// Delivers an interaction: now and then twice, or in a form that serenity cannot parse.
    fn send(
        &mut self,
        world: &mut World,
        user: u64,
        choice: Option<char>,
        (id, mut payload): (u64, Value),
    ) -> u64 {
        self.sent += 1;
        self.asked.extend(choice.map(|choice| (id, (user, choice))));
        if self.sent.is_multiple_of(97) {
            payload["member"]["user"]["avatar_decoration_data"] = json!({ "sku_id": null });
        }
        for _ in 0..=usize::from(self.sent.is_multiple_of(13)) {
            world.gateway.dispatch("INTERACTION_CREATE", &payload);
        }
        id
    }

    /// Notes every board that the bot has tried to show, and clears the record of requests.
    pub fn take(&mut self, world: &mut World) {
        for exchange in world.exchanges.drain(..).filter(|it| !is_probe(it)) {
            assert!(
                exchange.rejected.as_ref().is_none_or(|why| EXPLAINED.contains(&why.code)),
                "{exchange:#?}"
            );
            self.shown.extend(picture(exchange.body.get("data").unwrap_or(&exchange.body)));
        }
    }

    /// Asserts that nothing shown was lost and nothing asked was done twice, and gives the counts.
    pub fn audit(&self, db: &Database) -> String {
        let history = history(db);
        let committed: HashSet<_> = history.iter().map(|version| &version.picture).collect();
        self.shown.iter().for_each(|board| assert!(committed.contains(board), "lost: {board:?}"));
        let mut askers = HashSet::new();
        for asker in history.iter().filter_map(|version| version.interaction) {
            assert!(askers.insert(asker), "applied twice: {asker}");
        }
        let steps = history.windows(2).filter(|pair| pair[0].picture.0 == pair[1].picture.0);
        let moves = steps.filter(|pair| self.is_move(&pair[0], &pair[1])).count();
        let gaps = "SELECT count(*) FROM games WHERE version + 1 <> (SELECT count(*) FROM history WHERE game = id)";
        db.run("CREATE INDEX by_game ON history (game)");
        assert_eq!(db.number(gaps), 0);
        assert_each_result_is_rated_once(db);
        let linked = assert_linked_games_agree(db);
        let voted = self.assert_teams_played_their_votes(db);
        assert!(self.shown.len() > moves / 2, "too few boards were recognised");
        format!(
            "{linked} between servers, {voted} moves by vote, {} interactions, {moves} moves, {} boards shown",
            self.sent,
            self.shown.len()
        )
    }

    /// Asserts that each vote is one that was asked for, and that each move of a team's had the most
    /// votes. Gives how many such moves there were.
    fn assert_teams_played_their_votes(&self, db: &Database) -> u64 {
        db.run("INSERT INTO all_votes SELECT * FROM votes");
        for vote in db.column("SELECT interaction || ' ' || player || ' ' || choice FROM all_votes")
        {
            let (user, choice) = self.asked[&vote.split(' ').next().unwrap().parse().unwrap()];
            assert!(vote.ends_with(&format!(" {user} {choice}")), "{vote}");
        }
        let played = db.number(
            "WITH tally AS (SELECT game, turn, choice, count(*) AS votes FROM all_votes GROUP BY game, turn, choice)
             SELECT count(*) FROM tally JOIN games ON id = game
             WHERE substr(moves, CAST(turn + 1 AS INTEGER), 1) = CAST(choice AS TEXT)
             AND votes = (SELECT max(votes) FROM tally AS other WHERE other.game = tally.game AND other.turn = tally.turn)",
        );
        let moves = "length(replace(moves, '-', ''))";
        let by_teams = format!(
            "SELECT sum(CASE WHEN state LIKE '%each-other%' THEN {moves} ELSE ({moves} + 1) / 2 END) FROM games WHERE teams = 1"
        );
        assert!(played > 0 && played == db.number(&by_teams), "{played}");
        played
    }

    /// Tells whether a step is a move by someone who is named in the game. It must be the one
    /// that they asked for.
    fn is_move(&self, before: &Version, after: &Version) -> bool {
        assert!(!before.picture.2 || after.picture == before.picture, "a finished game changed");
        let Some(added) = after.moves.strip_prefix(&before.moves).filter(|added| !added.is_empty())
        else {
            let undone = before.moves.strip_prefix(&after.moves).map(str::len);
            assert!(matches!(undone, Some(..=2)), "{} became {}", before.moves, after.moves);
            return false;
        };
        let asked = after.seats[before.moves.len() % 2].zip(added.parse().ok());
        assert_eq!(after.interaction.map(|id| self.asked[&id]), asked, "{}", after.moves);
        assert_eq!(added.len(), 1);
        asked.is_some()
    }
}

/// Asserts that every rated game with a result is in both its players' ratings, and nothing else is.
fn assert_each_result_is_rated_once(db: &Database) {
    let counted = "FROM games WHERE state LIKE '%\"rated\"%' AND length(moves) >= 4 AND status IN ('red', 'yellow', 'draw')";
    let wrong = format!(
        "SELECT count(*) FROM ratings WHERE games <> (SELECT count(*) {counted} AND player IN (red, yellow)
         AND (ratings.guild = 0) = (linked IS NOT NULL))"
    );
    let seats = db.number(&format!("SELECT count(red) + count(yellow) {counted}"));
    assert!(seats > 0 && db.number(&wrong) == 0);
    assert_eq!(db.number("SELECT sum(games) FROM ratings"), seats);
}

/// Asserts that each game between servers has two halves that tell the same story, and counts them.
fn assert_linked_games_agree(db: &Database) -> u64 {
    let agreeing = db.number(
        "SELECT count(*) FROM games a JOIN games b ON b.id = a.linked AND a.id = b.linked
         WHERE a.red <> b.yellow AND a.moves = b.moves AND a.status = b.status
         AND coalesce(a.ended_at, 0) = coalesce(b.ended_at, 0)",
    );
    assert!(agreeing > 0);
    assert_eq!(2 * agreeing, db.number("SELECT count(linked) FROM games"));
    agreeing
}

/// Each server has twelve people of its own.
pub fn assert_nobody_is_named_in_another_server(world: &World) {
    for message in world.messages.values() {
        let Some(place) = world.channels.get(&message.channel) else { continue };
        let named = message.content.split("<@").skip(1);
        let mut named = named.map(|rest| rest.split_once('>').unwrap().0.parse::<u64>().unwrap());
        assert!(named.all(|user| user.div_ceil(12) == place.guild >> 22), "{message:?}");
    }
}

/// Gives the game, the pieces and whether it has ended, if a message is a board of Connect Four.
fn picture(body: &Value) -> Option<(u64, String, bool)> {
    let id = body["components"][0]["components"][0]["custom_id"].as_str()?;
    let message = Message { content: body["content"].as_str()?.to_owned(), ..Message::default() };
    let letter = |piece| match piece {
        '🔴' | '🟥' => 'R',
        '🟡' | '🟨' => 'Y',
        _ => '.',
    };
    let pieces: String = grid(&message).concat().chars().map(letter).collect();
    let game = u64::from_str_radix(id.split(':').nth(1)?, 16).ok()?;
    let mut rows = body["components"].as_array()?.iter();
    let is_move =
        |it: &Value| it["disabled"] != true && it["custom_id"].to_string().contains(":play:");
    let is_live = rows.any(|row| row["components"].as_array().unwrap().iter().any(is_move));
    let is_board = !pieces.is_empty();
    is_board.then_some((game, pieces, !is_live))
}

/// Gives every version of every game, in order.
fn history(db: &Database) -> Vec<Version> {
    let columns = "game || ' ' || board || ' ' || played || ' ' || coalesce(asker, 0) || ' ' || coalesce(first, 0)
                   || ' ' || coalesce(second, 0) || ' ' || coalesce(ended, 0)";
    let rows = db.column(&format!(
        "SELECT {columns} FROM history JOIN games ON id = game ORDER BY game, step LIMIT 99999999"
    ));
    rows.iter().map(|row| version(&row.split(' ').collect::<Vec<_>>())).collect()
}

fn version(row: &[&str]) -> Version {
    let number = |index: usize| row[index].parse().ok().filter(|&number| number > 0);
    let variant = match row[1] {
        "5x4" => Variant::Tiny,
        "6x5" => Variant::Small,
        "9x7" => Variant::Huge,
        "3x3" => Variant::TicTacToe,
        _ => Variant::Classic,
    };
    let text = Position::from_moves(variant, row[2]).unwrap().to_string();
    let pieces = text.chars().filter(|cell| "RYXO.".contains(*cell)).collect();
    let picture = (number(0).unwrap(), pieces, number(6).is_some());
    Version {
        moves: row[2].replace('-', ""),
        interaction: number(3),
        seats: [number(4), number(5)],
        picture,
    }
}
