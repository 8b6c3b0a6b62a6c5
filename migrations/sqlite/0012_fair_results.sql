-- The matches in which a person is between two games, which a typed command may mean.
CREATE INDEX breaks_by_red ON games (red) WHERE break_until IS NOT NULL;
CREATE INDEX breaks_by_yellow ON games (yellow) WHERE break_until IS NOT NULL;

-- What others have decided about someone who has since deleted their data: `blocker` has blocked them,
-- or an admin of `guild` has taken them off its leaderboard. The other of the two is 0.
CREATE TABLE exclusions (
    -- The person's id, hashed with the key in `exclusion_key`.
    hash BIGINT NOT NULL,
    blocker BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    PRIMARY KEY (hash, blocker, guild)
);

-- It has one row, from the first deletion of anyone's data.
CREATE TABLE exclusion_key (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
);
