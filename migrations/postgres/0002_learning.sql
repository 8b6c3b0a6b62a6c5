-- A person's finished games in one server, or in one DM.
CREATE INDEX ended_by_red ON games (red, (coalesce(guild, channel)), ended_at, id)
    WHERE ended_at IS NOT NULL;
CREATE INDEX ended_by_yellow ON games (yellow, (coalesce(guild, channel)), ended_at, id)
    WHERE ended_at IS NOT NULL;

-- What the solver found in a classic game. It names nobody, and serves every game with those moves.
CREATE TABLE reviews (
    moves TEXT PRIMARY KEY,
    -- JSON: for each move, its score, the best score, and a best column or null.
    findings TEXT NOT NULL
);

-- The puzzles that each person has been given.
CREATE TABLE tries (
    player BIGINT NOT NULL,
    -- For a daily puzzle, its day since 1970 (UTC). Otherwise 0.
    day BIGINT NOT NULL,
    -- The pieces, and not a place in the set, which may change.
    puzzle BIGINT NOT NULL,
    dealt_at BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    -- The moves up to the last wrong one, so that a double click counts once.
    last_miss TEXT NOT NULL,
    -- 'open', 'solved' or 'shown'. Only an open try changes.
    result TEXT NOT NULL,
    PRIMARY KEY (player, day, puzzle)
);
