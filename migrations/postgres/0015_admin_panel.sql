-- 1 if an admin has barred them from games.
ALTER TABLE profiles ADD COLUMN barred BIGINT NOT NULL DEFAULT 0;
-- The day since 1970 on which they last took a seat or joined, or 0 if that is not known.
ALTER TABLE profiles ADD COLUMN last_day BIGINT NOT NULL DEFAULT 0;
CREATE INDEX profiles_by_day ON profiles (guild, last_day);
CREATE INDEX barred_players ON profiles (guild, player) WHERE barred = 1;

-- For a row that has a `guild`: what its admin decided, as in `profiles`.
ALTER TABLE exclusions ADD COLUMN hidden BIGINT NOT NULL DEFAULT 1;
ALTER TABLE exclusions ADD COLUMN barred BIGINT NOT NULL DEFAULT 0;

-- For a server's games of the last week.
CREATE INDEX ended_by_guild ON games (guild, (ended_at / 1000)) WHERE ended_at IS NOT NULL;

-- The people and servers that the host keeps off the bot. No two things on Discord share an id.
CREATE TABLE blocklist (
    id BIGINT PRIMARY KEY
);
