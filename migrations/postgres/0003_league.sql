-- These repeat what a game's state says, for queries.
-- 1 while a rated game is in play, and once its result has been counted.
ALTER TABLE games ADD COLUMN rated BIGINT;
-- The level, from 0, that a person beat without help.
ALTER TABLE games ADD COLUMN beaten BIGINT;
ALTER TABLE games ADD COLUMN tournament BIGINT;
ALTER TABLE games ADD COLUMN round BIGINT;
CREATE INDEX rated_by_pair ON games (red, yellow, guild, status, ended_at) WHERE rated IS NOT NULL;
CREATE INDEX beaten_by_player ON games ((coalesce(red, yellow)), (coalesce(guild, channel)), beaten)
    WHERE beaten IS NOT NULL;
CREATE INDEX by_round ON games (tournament, round, ended_at) WHERE tournament IS NOT NULL;
-- These two serve deletion. A moderator's id is in the state of a void game.
CREATE INDEX by_guild ON games (guild, id);
CREATE INDEX void_games ON games (id) WHERE status = 'void';

CREATE TABLE ratings (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    season BIGINT NOT NULL,
    -- A write names the number of games that it read.
    games BIGINT NOT NULL,
    -- In thousandths of a point.
    rating BIGINT NOT NULL,
    -- The rating is provisional from this moment.
    firm_until BIGINT NOT NULL,
    -- JSON: all of the above, the record and past ratings.
    state TEXT NOT NULL,
    PRIMARY KEY (player, guild, season)
);
CREATE INDEX by_rating ON ratings (guild, season, rating DESC, player, firm_until, games);

CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    version BIGINT NOT NULL,
    host BIGINT,
    stage TEXT NOT NULL,
    -- The present round, or 0.
    round BIGINT NOT NULL,
    -- When there is something to do besides waiting for games: 0 after every change.
    due_at BIGINT,
    -- JSON: the whole tournament.
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX one_in_a_channel ON tournaments (channel) WHERE stage IN ('open', 'running');
CREATE UNIQUE INDEX one_for_a_host ON tournaments (host) WHERE stage IN ('open', 'running');
CREATE INDEX tournaments_by_channel ON tournaments (channel, created_at);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_running ON tournaments (id) WHERE stage = 'running';

-- Channels in which someone's data has just been deleted, so that every process reads them again.
CREATE TABLE erasures (
    id BIGINT PRIMARY KEY,
    guild BIGINT,
    channel BIGINT NOT NULL,
    at BIGINT NOT NULL
);

-- The servers that have data here, and when the bot was found to be out of each.
CREATE TABLE guilds (
    id BIGINT PRIMARY KEY,
    removed_at BIGINT
);
INSERT INTO guilds (id) SELECT DISTINCT guild FROM games WHERE guild IS NOT NULL;
-- A server can use the commands with no bot in it, so a game that someone starts ends a removal.
CREATE FUNCTION note_guild() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO guilds (id) VALUES (NEW.guild) ON CONFLICT DO NOTHING;
    UPDATE guilds SET removed_at = NULL WHERE id = NEW.guild AND removed_at IS NOT NULL;
    RETURN NULL;
END
$$;
CREATE TRIGGER note_game AFTER INSERT ON games
    FOR EACH ROW WHEN (NEW.guild IS NOT NULL AND NEW.tournament IS NULL) EXECUTE FUNCTION note_guild();
CREATE TRIGGER note_tournament AFTER INSERT ON tournaments FOR EACH ROW EXECUTE FUNCTION note_guild();
