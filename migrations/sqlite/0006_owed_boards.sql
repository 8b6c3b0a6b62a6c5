-- The boards that have been behind their games for a second or more, and from when.
CREATE TABLE owed_boards (
    game INTEGER PRIMARY KEY,
    since BIGINT NOT NULL
);

-- For the games that ended just before a crash. Indexing an expression keeps the planner from
-- choosing this for a player's history.
CREATE INDEX ended_by_second ON games ((ended_at / 1000)) WHERE ended_at IS NOT NULL;
