-- A person's puzzle rating and streak.
CREATE TABLE solvers (
    player BIGINT PRIMARY KEY,
    -- A write names the version that it read.
    version BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- The ratings of the puzzles that anyone has tried.
CREATE TABLE puzzle_ratings (
    puzzle BIGINT PRIMARY KEY,
    -- A write names the number of attempts that it read.
    games BIGINT NOT NULL,
    -- This repeats what the state says, for dealing.
    points BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- Who has opened today's or yesterday's daily puzzle in which server.
CREATE TABLE daily_players (
    day BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (day, guild, player)
);

-- What was played from each position, in a server's finished classic games between two people.
CREATE TABLE move_counts (
    guild BIGINT NOT NULL,
    -- The pieces, up to mirroring.
    pieces BIGINT NOT NULL,
    -- The column, or 0 for games that ended there.
    choice BIGINT NOT NULL,
    games BIGINT NOT NULL,
    -- For the side that moved: 2 for each win, and 1 for each draw.
    points BIGINT NOT NULL,
    PRIMARY KEY (guild, pieces, choice)
) WITHOUT ROWID;

-- The games that are yet to be added to `move_counts` (1), or taken out of it (-1). Triggers fill it,
-- so no way of ending, importing or deleting a game can miss it. An ordinary move fires none of them.
CREATE TABLE uncounted (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild BIGINT NOT NULL,
    moves TEXT NOT NULL,
    -- How many of the moves were dealt, if any were.
    dealt BIGINT,
    status TEXT NOT NULL,
    games BIGINT NOT NULL
);
INSERT INTO uncounted (guild, moves, dealt, status, games) SELECT guild, moves, NULL, status, 1 FROM games
    WHERE guild IS NOT NULL AND board = '7x6' AND moves <> '-'
    AND status IN ('red', 'yellow', 'draw') AND red IS NOT NULL AND yellow IS NOT NULL;
CREATE INDEX uncounted_by_guild ON uncounted (guild, id);

CREATE TRIGGER count_inserted AFTER INSERT ON games
    WHEN NEW.guild IS NOT NULL AND NEW.board = '7x6' AND NEW.moves <> '-'
    AND NEW.status IN ('red', 'yellow', 'draw') AND NEW.red IS NOT NULL AND NEW.yellow IS NOT NULL
BEGIN
    INSERT INTO uncounted (guild, moves, dealt, status, games)
    VALUES (NEW.guild, NEW.moves, CASE WHEN json_valid(NEW.state) THEN NEW.state ->> '$.stakes.opening.dealt' END,
            NEW.status, 1);
END;
CREATE TRIGGER count_updated AFTER UPDATE OF status, red, yellow ON games
    WHEN NEW.guild IS NOT NULL AND NEW.board = '7x6' AND NEW.moves <> '-'
    AND (NEW.status IN ('red', 'yellow', 'draw') AND NEW.red IS NOT NULL AND NEW.yellow IS NOT NULL)
     <> (OLD.status IN ('red', 'yellow', 'draw') AND OLD.red IS NOT NULL AND OLD.yellow IS NOT NULL)
BEGIN
    INSERT INTO uncounted (guild, moves, dealt, status, games)
    VALUES (NEW.guild, NEW.moves, CASE WHEN json_valid(NEW.state) THEN NEW.state ->> '$.stakes.opening.dealt' END,
            NEW.status, CASE WHEN NEW.red IS NULL OR NEW.yellow IS NULL THEN -1 ELSE 1 END);
END;
CREATE TRIGGER count_deleted AFTER DELETE ON games
    WHEN OLD.guild IS NOT NULL AND OLD.board = '7x6' AND OLD.moves <> '-'
    AND OLD.status IN ('red', 'yellow', 'draw') AND OLD.red IS NOT NULL AND OLD.yellow IS NOT NULL
BEGIN
    INSERT INTO uncounted (guild, moves, dealt, status, games)
    VALUES (OLD.guild, OLD.moves, CASE WHEN json_valid(OLD.state) THEN OLD.state ->> '$.stakes.opening.dealt' END,
            OLD.status, -1);
END;
