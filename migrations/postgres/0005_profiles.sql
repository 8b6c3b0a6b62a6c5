-- What is known of a person in a server, from when they last took a seat or joined.
CREATE TABLE profiles (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    -- These two are empty where they are not known.
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    -- 1 if an admin has taken them off the leaderboard.
    hidden BIGINT NOT NULL,
    PRIMARY KEY (player, guild)
);
CREATE INDEX profiles_by_guild ON profiles (guild, hidden, player);

-- The threads that the bot has made for games.
CREATE TABLE threads (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    -- When it was made or a game in it last ended. NULL once the archiver has looked at it.
    idle_since BIGINT
);
CREATE INDEX threads_by_guild ON threads (guild);
CREATE INDEX idle_threads ON threads (idle_since) WHERE idle_since IS NOT NULL;
CREATE FUNCTION note_ending() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE threads SET idle_since = NEW.ended_at WHERE id = NEW.channel;
    RETURN NULL;
END
$$;
CREATE TRIGGER note_ending AFTER UPDATE OF ended_at ON games
    FOR EACH ROW WHEN (OLD.ended_at IS NULL AND NEW.ended_at IS NOT NULL) EXECUTE FUNCTION note_ending();
