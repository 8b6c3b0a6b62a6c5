//! What each recorded button must do.

use Check::{
    Becomes, Confirm, Edits, File, FollowUp, Panel, Posts, Private, Public, Stranger, Then,
};

/// Words that must follow a click. `@me` stands for whoever pressed.
///
/// `@name` stands for them in a list: their name if the release stored one, and else a mention.
pub enum Check {
    /// In the answer, which everyone sees.
    Public(&'static str),
    /// In the answer, which only the presser sees.
    Private(&'static str),
    /// In the answer, once it has been edited.
    Becomes(&'static str),
    /// In the name of the answer's file.
    File(&'static str),
    FollowUp(&'static str),
    /// In a public message of the same channel, from before the click.
    Edits(&'static str),
    /// In a new public message of the same channel.
    Posts(&'static str),
    /// On the other board of a game between servers.
    Stranger(&'static str),
    /// In the answer to this button of the private answer.
    Confirm(&'static str, &'static str),
    /// In the answer to a command, which the presser then types in the same channel.
    Then(&'static str, &'static str),
    /// On the pages of the admins' panel, which must have each of these lines' words.
    Panel(&'static str),
}

/// The bottom row after Red, Yellow and Red have played columns 1, 2 and 3.
const THIRD_MOVE: Check = Public("\n🔴🟡🔴⚪⚪⚪⚪\n");

const GONE: Check = Private("That button no longer works");
const TO_BOARD: Check = Private("[Go to the current board]");

/// What a button must do instead, if its id is one that the bot has since retired.
pub fn if_retired(id: &str) -> Option<&'static [Check]> {
    Some(match id.split(':').collect::<Vec<_>>()[1..] {
        [_, "pings"] => &[GONE, TO_BOARD],
        ["open", "hint", _] => &[GONE, Private("`/c4 review`")],
        ["puzzle" | "answer", "0", ..] => &[GONE, Private("`/c4 puzzle`")],
        ["end-season", _] => &[GONE, Private("`/c4 help`")],
        _ => return None,
    })
}

/// The buttons by name, in the order in which they are pressed. The short clocks come first.
pub const ANSWERS: &[(&str, &[Check])] = &[
    ("move, 30s", &[THIRD_MOVE]),
    ("move, 3+2", &[THIRD_MOVE, Public(":R> · 🔴 ")]),
    ("move, 5m", &[THIRD_MOVE]),
    // An arena, whose games have 5 minutes a move.
    ("arena standings", &[Private("Arena, until"), Private("👉 **1.** @name · **2** points")]),
    ("pause in an arena", &[Private("You're paused")]),
    ("join an arena", &[Private("You're in")]),
    ("win, arena", &[Public("Congratulations @me"), Becomes("#1, 4 points"), Posts("🏆 Arena\n")]),
    // Between servers. A search lasts 10 minutes.
    ("look everywhere", &[Becomes("a player from another server"), Stranger("8x7")]),
    ("move, between servers", &[Public("\n⚪⚪⚪⚪🔴🟡🔴\n"), Stranger("\n⚪⚪⚪⚪🔴🟡🔴\n")]),
    ("resign, owed board", &[Private("Resign this game?"), Edits("\n⚪⚪🔴🟡🔴⚪⚪\n")]),
    ("ask a stranger for a rematch", &[Public("@me wants a rematch"), Stranger("wants a rematch")]),
    ("block", &[Private("I won't pair you two again")]),
    ("unblock", &[Private("can be paired again")]),
    // Moves with a day's time.
    ("move, 1d", &[THIRD_MOVE]),
    ("move, 5x4", &[Public("\n🔴🟡🔴⚪⚪\n"), Public("5x4")]),
    ("move, 6x5", &[Public("\n🔴🟡🔴⚪⚪⚪\n"), Public("6x5")]),
    ("move, 8x7", &[Public("\n🔴🟡🔴⚪⚪⚪⚪⚪\n"), Public("8x7")]),
    ("move, 9x7", &[Public("\n🔴🟡🔴⚪⚪⚪⚪⚪⚪\n"), Public("9x7")]),
    ("move, five", &[Public("\n🔴🟡🔴⚪⚪⚪⚪⚪⚪\n"), Public("Five in a row")]),
    ("move, tic-tac-toe", &[Public("❌ @me vs"), Public("Congratulations @me")]),
    ("move, fruit", &[Public("\n🍎🍋🍎"), Then("/c4 prefs", "**theme** 🍎🍋: Fruit")]),
    ("move, shapes", &[Public("\n🟥⭐🟥"), Then("/c4 prefs", "**challenges**: off")]),
    ("move, German", &[THIRD_MOVE, Public("dein Zug endet")]),
    ("move, thread", &[THIRD_MOVE]),
    ("move, user install", &[THIRD_MOVE]),
    ("move, pings on", &[THIRD_MOVE, FollowUp("it's your turn")]),
    (
        "move, computer",
        &[
            Public("Computer (Easy)"),
            Becomes("your turn"),
            Then("/c4 board describe:true", "Column 1, from the bottom: Red"),
        ],
    ),
    ("move, balanced", &[Public("❶"), Public("your turn")]),
    ("move, under a hint", &[Then("/c4 board describe:true", "Column 4, from the bottom: Red")]),
    ("move, which game", &[Private("your turn"), Edits("❸")]),
    ("win, first rated game", &[Public("Congratulations @me"), Public("🔴 1662 (+162, new)")]),
    (
        "win, second rated game",
        &[Public("Ratings:"), Then("/c4 stats", "Wins in a row: 2 now, 2 at best")],
    ),
    ("win, capped", &[Public("Congratulations @me"), Then("/c4 stats", "As Red: 5 won")]),
    // Challenges.
    ("accept by moving", &[Public("\n🔴🟡⚪⚪⚪⚪⚪\n"), Public("your turn ends")]),
    ("accept, colours swapped", &[Public("🔴 @me vs"), Public("❹")]),
    ("accept", &[Public("vs 🟡 @me")]),
    ("accept, balanced", &[Public("vs 🟡 @me"), Public("moves were random")]),
    ("challenge again", &[Public("@me challenges")]),
    ("join", &[Public("vs 🟡 @me")]),
    ("decline", &[Public("@me declined the challenge")]),
    ("cancel", &[Public("@me cancelled this challenge")]),
    ("seat the computer", &[Public("@me vs 🟡 Computer (Easy)")]),
    ("pick a challenge", &[GONE, TO_BOARD, Then("/c4 drop 2", "Which game")]),
    ("accept, which challenge", &[Private("your turn ends")]),
    // In a game.
    ("offer a draw", &[Public("@me offers a draw")]),
    ("accept a draw", &[Public("agreed to a draw")]),
    ("refuse a draw", &[Public("The offer was declined")]),
    ("withdraw an offer", &[Public("The offer was withdrawn")]),
    ("ask to undo", &[Public("@me asks to take back")]),
    ("allow an undo", &[Public("\n🔴⚪⚪⚪⚪⚪⚪\n")]),
    ("refuse an undo", &[Public("The offer was declined"), Public("\n🔴🟡⚪⚪⚪⚪⚪\n")]),
    ("pings", &[Private("no longer ping you")]),
    ("ask for pings", &[Private("I'll ping you whenever")]),
    ("current board", &[Private("\n🔴🟡🔴⚪⚪⚪⚪\n")]),
    ("games page", &[Private("**Games**"), Private("[Your challenge]")]),
    ("stop, which game", &[Private("stopped this game"), Edits("stopped this game")]),
    ("hint", &[Private("Play column"), Private("**Wins:**")]),
    ("resign", &[Private("Resign this game?")]),
    ("play on", &[Private("The game goes on"), Then("/c4 board", "@me, your turn")]),
    ("resign now", &[Private("@me resigned"), Then("/c4 board", "@me resigned")]),
    ("more", &[Private("More for this game")]),
    ("describe", &[Private("Column 2, from the bottom: Yellow.")]),
    ("repost", &[Public("\n🔴🟡⚪⚪⚪⚪⚪\n")]),
    // Matches.
    ("next game", &[Public("🔴 @me vs"), Public("Game 2 of 4"), Public("**1–0**")]),
    ("next game, balanced", &[Public("Game 2 of 2"), Public("moves were random")]),
    ("win, match", &[Public("@me **2–0**"), Public("@me wins the match")]),
    // After a game.
    ("ask for a rematch", &[Public("@me wants a rematch")]),
    ("agree to a rematch", &[Public("🔴 @me, your turn")]),
    ("play the winner", &[Public("@me challenges")]),
    ("replay", &[Public("Replay: Red won after 7 moves"), File(".gif")]),
    ("review", &[Private("Review: Red won after 7 moves")]),
    ("review, deleted player", &[Private("🔴 a deleted player vs")]),
    ("open the steps", &[Private("Before move 1** of 7")]),
    ("open the steps, balanced", &[Private("Before move")]),
    ("open a mistake", &[Private("Before move 3** of 7")]),
    ("open the way out", &[Private("Before move 4** of 7")]),
    ("next step", &[Private("Before move 4** of 7")]),
    ("next mistake", &[Private("**Mistake.**")]),
    ("open practice", &[Private("Playing on from move 3** as 🔴 Red, against Computer (Perfect)")]),
    ("easier practice", &[Private("against Computer (Expert)")]),
    ("practise at my level", &[Private("from move 3** as 🔴 Red, against Computer (Easy)")]),
    ("practise below my level", &[Private("against Computer (Beginner)")]),
    ("practice move", &[Private("Your turn"), Private("🟡"), Private("\n🔴")]),
    ("practice hint", &[Private("Play column"), Private("**Wins:**")]),
    // The analysis board.
    ("analysis move", &[Private("Moves `12`"), Private("Red scored: 1️⃣ 5× (100%)")]),
    ("analysis, back", &[Private("The empty board")]),
    ("play from here", &[Private("Playing on from move 2** as 🟡 Yellow")]),
    ("share a position", &[Public("shares a position")]),
    ("open a shared position", &[Private("Moves `1`")]),
    // Puzzles.
    ("puzzle, right move", &[Private("Right!")]),
    ("puzzle, wrong move", &[Private("❌ Column")]),
    ("puzzle, answer", &[Private("**Play column")]),
    ("next puzzle", &[Private("Puzzle · Medium")]),
    ("next puzzle, theme", &[Private("🧩 Puzzle"), Then("/c4 stats", "Puzzle rating: **1")]),
    ("skip a puzzle", &[Private("Streak: 1 · best: 1")]),
    ("lesson move", &[Private("Lesson 2 of 8")]),
    ("daily, from its post", &[Private("to play and win in")]),
    ("daily, right move", &[Private("Right!"), Private("Daily puzzle")]),
    ("daily, give up", &[Private("See the answer?")]),
    ("daily, answer", &[Private("**Play column"), Private("Daily puzzle")]),
    ("daily, share", &[Public("@me\n"), Public("✅ Solved"), Public("2-day streak")]),
    // The league.
    ("open history", &[Private("Past games** of @me, page 1")]),
    ("history page", &[Private("Past games** of @me, page 2")]),
    ("review from history", &[Private("Review: Red won after 7 moves")]),
    ("best win", &[Private("Beat Computer (Beginner)"), Then("/c4 stats", "help: Computer (Beg")]),
    ("open a leaderboard page", &[Private("Final standings of season 1"), Private("**12.**")]),
    ("open my place", &[Private("12 players"), Private("@name **1662 (new)** · 1 game")]),
    ("leaderboard page", &[Private("Final standings of season 1"), Private("**1.**")]),
    ("my place", &[Private("12 players"), Private("@name **1662 (new)** · 1 game")]),
    ("rematch, hidden player", &[Public("wants a rematch"), Then("/c4 leaderboard", "· 1 player")]),
    // Tournaments.
    ("join a tournament", &[Public("Players (4)"), Public("@me")]),
    ("leave a tournament", &[Public("Players (2)")]),
    ("manage a tournament", &[Private("5 minutes a move")]),
    ("my games", &[Private("Your turn")]),
    ("start a tournament", &[Public("Round 1 of 2")]),
    ("open final standings", &[Private("has finished"), Private("@name · **1** point\n")]),
    ("open standings", &[Private("Winter cup"), Private("Round 2 of 3")]),
    ("standings page", &[Private("Winter cup"), Private("withdrawn")]),
    ("win, end of a round", &[Public("Tournament, round 2"), Public("Congratulations @me")]),
    // A series.
    ("past results", &[Private("**Game night**"), Private("👉 **1.** @name · **2** points")]),
    ("series table", &[Private("Total points of 1 tournament"), Then("/c4 stats", "won: **1**")]),
    ("join a series", &[Public("Players (2)"), Public("Every week")]),
    ("start a series early", &[Confirm("Yes, start now", "has started"), Posts("🏆 Arena\n")]),
    // Settings, privacy and help.
    ("keep the season", &[Private("season: **1**"), Panel(SETTINGS)]),
    ("keep the season, newer settings", &[Panel(NEWER_SETTINGS)]),
    ("end the season", &[Private("season: **2**")]),
    ("ask to delete", &[Private("Delete all your data")]),
    ("keep my data", &[Private("Nothing was deleted"), Then("/c4 privacy", "games: 1 ")]),
    ("delete my data", &[Becomes("has been deleted"), Then("/c4 privacy", "games: 0 ")]),
    ("help, Games", &[Private("**Games**")]),
    ("help, Getting better", &[Private("**Getting better**")]),
    ("help, Ratings", &[Private("**Ratings and tournaments**")]),
    ("help, Settings", &[Private("**Settings**")]),
];

const SETTINGS: &str = "\
are played in <#701>.
Who may play: **<@&5>**
Most games in a channel: **3**
its own thread: **on**
clock: **3 minutes each, plus 2 seconds a move**
Rate games: **off**
between challenges: **1 min**
public messages: **Deutsch**
create tournaments: **<@&6>**";

const NEWER_SETTINGS: &str = "\
**Tokyo**
has <@&602>
ping: **<@&601>**
other servers: **off**
**daily puzzle** in <#";
