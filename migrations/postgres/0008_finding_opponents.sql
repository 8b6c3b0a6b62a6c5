CREATE INDEX open_by_guild ON games (guild) WHERE status = 'challenge' AND yellow IS NULL;

-- These repeat what a game's state says, for queries.
-- While a challenge looks in every server: its board and clock as one number, its player's rating, and since when.
ALTER TABLE games ADD COLUMN pool BIGINT;
ALTER TABLE games ADD COLUMN pool_rating BIGINT;
ALTER TABLE games ADD COLUMN pool_since BIGINT;
-- The game in the opponent's channel, if that is a player from another server.
ALTER TABLE games ADD COLUMN linked BIGINT;
CREATE INDEX searches_by_rating ON games (pool, pool_rating, pool_since) WHERE pool IS NOT NULL;
CREATE INDEX searches_by_age ON games (pool, pool_since) WHERE pool IS NOT NULL;
CREATE UNIQUE INDEX one_search_each ON games (red) WHERE pool IS NOT NULL;
CREATE INDEX linked_by_player ON games ((coalesce(red, yellow)), ended_at) WHERE linked IS NOT NULL;

-- 1 from when another process has changed a game, until the game's own process has read it.
ALTER TABLE games ADD COLUMN unseen BIGINT;
CREATE INDEX unseen_games ON games (unseen) WHERE unseen IS NOT NULL;

-- Who has asked not to be paired with whom.
CREATE TABLE blocks (
    player BIGINT NOT NULL,
    other BIGINT NOT NULL,
    PRIMARY KEY (player, other)
);
CREATE INDEX blocks_by_other ON blocks (other);

-- From here on, a row of `ratings` whose guild is 0 is a rating between servers.

-- Until it knows that the new columns are empty, the planner would scan every game in place of their indexes.
DO $$ BEGIN IF EXISTS (SELECT 1 FROM games) THEN ANALYZE games; END IF; END $$;
