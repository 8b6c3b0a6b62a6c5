-- Times are milliseconds since 1970. Ids are Discord's, except a game's.

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild BIGINT,
    channel BIGINT NOT NULL,
    message BIGINT,
    -- People. The computer's seat, or a free one, is NULL.
    red BIGINT,
    yellow BIGINT,
    board TEXT NOT NULL,
    moves TEXT NOT NULL,
    -- JSON: the phase, the clock, the board's revision and the computer's level.
    state TEXT NOT NULL,
    -- A write names the version that it read.
    version BIGINT NOT NULL,
    -- These two repeat what the state says, for queries.
    status TEXT NOT NULL,
    ended_at BIGINT,
    -- The command or click behind the last write, if there was one.
    interaction BIGINT
);
CREATE INDEX live_by_channel ON games (channel) WHERE ended_at IS NULL;
CREATE INDEX live_by_red ON games (red) WHERE ended_at IS NULL;
CREATE INDEX live_by_yellow ON games (yellow) WHERE ended_at IS NULL;
CREATE INDEX ended_by_channel ON games (channel, ended_at) WHERE ended_at IS NOT NULL;

-- The version rises whenever someone takes a seat in the channel.
CREATE TABLE channels (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL
);

-- When each process could serve each of its shards. Clocks are charged for this time only.
CREATE TABLE uptime (
    process BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    shards BIGINT NOT NULL,
    first_at BIGINT NOT NULL,
    last_at BIGINT NOT NULL,
    PRIMARY KEY (process, shard, first_at)
);

-- The interactions that have lately changed a game. Its key stops one from doing so twice.
-- A trigger fills it, so that a move is a single statement.
CREATE TABLE interactions (
    id BIGINT PRIMARY KEY
);
CREATE FUNCTION note_interaction() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO interactions VALUES (NEW.interaction);
    RETURN NULL;
END
$$;
CREATE TRIGGER note_interaction AFTER INSERT OR UPDATE OF interaction ON games
    FOR EACH ROW WHEN (NEW.interaction IS NOT NULL) EXECUTE FUNCTION note_interaction();
