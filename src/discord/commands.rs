//! The slash commands that the bot registers. Names and values here outlive releases.

use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};

use crate::engine::Level;
use crate::engine::puzzle::Difficulty;
use crate::game::Pace;
use crate::game::tournament::{LONGEST_NAME, PLAYERS};
use crate::rules::Variant;
use crate::words::{Words, say};

/// The longest move string that a command takes, with room for spaces between the moves.
pub const LONGEST_MOVES: u16 = 200;

/// Gives the boards that the `board` option offers.
pub fn boards() -> impl Iterator<Item = Variant> {
    Variant::ALL.into_iter().filter(|variant| variant.pieces_fall())
}

/// Gives every command, for use in servers and in a DM with the bot.
pub fn global(words: &Words) -> Vec<CreateCommand> {
    let everywhere = |command: CreateCommand| {
        let contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
        command.contexts(contexts).integration_types(vec![InstallationContext::Guild])
    };
    for_one_server(words).into_iter().map(everywhere).collect()
}

/// Gives every command without its contexts, which only global commands have.
pub fn for_one_server(words: &Words) -> Vec<CreateCommand> {
    let define = Definitions(words);
    vec![define.command("c4", define.connect_four()), define.command("ttt", define.tic_tac_toe())]
}

/// Builds definitions, each described in one language by the message that bears its name.
struct Definitions<'a>(&'a Words);

impl Definitions<'_> {
    /// Gives the subcommands of `/c4`.
    fn connect_four(&self) -> Vec<CreateCommandOption> {
        let board = || self.choice("board", boards().map(Variant::name));
        let rated = || self.optional(Kind::Boolean, "rated");
        let column = self.required(Kind::Integer, "column").min_int_value(1).max_int_value(9);
        let moves = self.required(Kind::String, "moves").max_length(LONGEST_MOVES);
        let own = [
            self.subcommand(
                "start",
                vec![self.required(Kind::User, "opponent"), board(), self.clock(), rated()],
            ),
            self.subcommand("drop", vec![column]),
            self.subcommand("open", vec![board(), self.clock(), rated()]),
            self.subcommand("computer", vec![self.level(), self.first(), board()]),
            self.subcommand("analyze", vec![moves]),
            self.subcommand("stop", vec![self.required(Kind::User, "player")]),
            self.subcommand("help", vec![]),
        ];
        own.into_iter().chain(self.in_game()).chain(self.learning()).chain(self.league()).collect()
    }

    /// Gives the subcommands that look back on a game, and the puzzles.
    fn learning(&self) -> [CreateCommandOption; 4] {
        let game = || self.optional(Kind::String, "game").max_length(LONGEST_MOVES);
        [
            self.subcommand("review", vec![game()]),
            self.subcommand("replay", vec![game()]),
            self.subcommand(
                "puzzle",
                vec![self.choice("difficulty", Difficulty::ALL.map(Difficulty::name))],
            ),
            self.subcommand("daily", vec![]),
        ]
    }

    /// Gives the subcommands about ratings, tournaments and people's data.
    fn league(&self) -> [CreateCommandOption; 5] {
        let whose = || CreateCommandOption::new(Kind::User, "player", self.text("option", "whose"));
        [
            self.subcommand("stats", vec![whose()]),
            self.subcommand("history", vec![whose()]),
            self.subcommand("leaderboard", vec![]),
            self.tournament(),
            self.subcommand("privacy", vec![]),
        ]
    }

    /// Gives the group `/c4 tournament`.
    fn tournament(&self) -> CreateCommandOption {
        let name = self.optional(Kind::String, "name").max_length(LONGEST_NAME);
        let rounds = self
            .optional(Kind::Integer, "rounds")
            .min_int_value(1)
            .max_int_value(*PLAYERS.end() as u64 - 1);
        let others = ["standings", "withdraw", "cancel"].map(|name| self.subcommand(name, vec![]));
        let all =
            [self.subcommand("create", vec![name, rounds, self.clock()])].into_iter().chain(others);
        CreateCommandOption::new(
            Kind::SubCommandGroup,
            "tournament",
            self.text("command", "tournament"),
        )
        .set_sub_options(all)
    }

    /// Gives the subcommands of `/ttt`.
    fn tic_tac_toe(&self) -> Vec<CreateCommandOption> {
        let own = [
            self.subcommand("start", vec![self.required(Kind::User, "opponent"), self.clock()]),
            self.subcommand("open", vec![self.clock()]),
            self.subcommand("computer", vec![self.level(), self.first()]),
        ];
        own.into_iter().chain(self.in_game()).collect()
    }

    /// Gives the subcommands that act on one's game, whichever kind it is.
    fn in_game(&self) -> [CreateCommandOption; 5] {
        ["resign", "draw", "undo", "board", "hint"].map(|name| self.subcommand(name, vec![]))
    }

    /// Gives the `level` option.
    fn level(&self) -> CreateCommandOption {
        self.choice("level", Level::ALL.map(Level::name))
    }

    /// Gives the `clock` option.
    fn clock(&self) -> CreateCommandOption {
        self.choice("clock", Pace::ALL.map(Pace::name))
    }

    /// Gives the `first` option.
    fn first(&self) -> CreateCommandOption {
        self.choice("first", ["me", "computer", "random"])
    }

    /// Gives a top-level command.
    fn command(&self, name: &str, subcommands: Vec<CreateCommandOption>) -> CreateCommand {
        CreateCommand::new(name).description(self.text("command", name)).set_options(subcommands)
    }

    /// Gives a subcommand.
    fn subcommand(&self, name: &str, options: Vec<CreateCommandOption>) -> CreateCommandOption {
        CreateCommandOption::new(Kind::SubCommand, name, self.text("command", name))
            .set_sub_options(options)
    }

    /// Gives an option that must be filled in.
    fn required(&self, kind: Kind, name: &str) -> CreateCommandOption {
        self.optional(kind, name).required(true)
    }

    /// Gives an option that may be left out.
    fn optional(&self, kind: Kind, name: &str) -> CreateCommandOption {
        CreateCommandOption::new(kind, name, self.text("option", name))
    }

    /// Gives an optional choice between fixed values.
    fn choice(
        &self,
        name: &str,
        values: impl IntoIterator<Item = &'static str>,
    ) -> CreateCommandOption {
        let option = self.optional(Kind::String, name);
        let add = |option: CreateCommandOption, value| {
            option.add_string_choice(self.text(name, value), value)
        };
        values.into_iter().fold(option, add)
    }

    /// Gives the message `group-name`. A key cannot hold a `+`.
    fn text(&self, group: &str, name: &str) -> String {
        say!(self.0, &format!("{group}-{name}").replace('+', "-"))
    }
}
