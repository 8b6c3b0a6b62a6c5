-- 1 if a team holds a seat, which is then NULL. It repeats what the state says, for queries.
ALTER TABLE games ADD COLUMN teams BIGINT;
CREATE INDEX team_games ON games (guild, ended_at) WHERE teams IS NOT NULL;

-- The votes of the team games that are in play.
CREATE TABLE votes (
    game BIGINT NOT NULL,
    -- How many moves came before it.
    turn BIGINT NOT NULL,
    player BIGINT NOT NULL,
    -- The column's number.
    choice BIGINT NOT NULL,
    -- The click or command that cast it.
    interaction BIGINT NOT NULL,
    PRIMARY KEY (game, turn, player)
);
CREATE INDEX votes_by_player ON votes (player, game, turn);

-- 1 if they opened it from the server's post, which says that its solvers are named.
ALTER TABLE daily_players ADD COLUMN named BIGINT NOT NULL DEFAULT 0;

-- Who has asked to be pinged for a server's daily puzzle.
CREATE TABLE reminders (
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    -- The day on which they asked, or last opened the puzzle there.
    day BIGINT NOT NULL,
    PRIMARY KEY (guild, player)
);
CREATE INDEX reminders_by_day ON reminders (day);
