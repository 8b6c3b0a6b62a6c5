-- The thread that has a tournament's boards.
ALTER TABLE tournaments ADD COLUMN thread BIGINT;
-- The series that it is part of.
ALTER TABLE tournaments ADD COLUMN series BIGINT;
-- JSON: a finished tournament in short. It is empty for one that finished before this column was added.
ALTER TABLE tournaments ADD COLUMN results TEXT NOT NULL DEFAULT '';
CREATE INDEX tournaments_by_thread ON tournaments (thread) WHERE thread IS NOT NULL;
CREATE INDEX tournaments_by_guild ON tournaments (guild);

-- A series is always live, so it has a place of its own in a channel, and takes none of its host's.
DROP INDEX one_in_a_channel;
DROP INDEX one_for_a_host;
CREATE UNIQUE INDEX one_in_a_channel ON tournaments (channel) WHERE stage IN ('open', 'running') AND series IS NULL;
CREATE UNIQUE INDEX one_for_a_host ON tournaments (host) WHERE stage IN ('open', 'running') AND series IS NULL;
CREATE UNIQUE INDEX one_series_in_a_channel ON tournaments (channel) WHERE stage IN ('open', 'running') AND series IS NOT NULL;

-- Those whom the bot has given a server's champion role. Discord lets it list no members.
CREATE TABLE champions (
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    role BIGINT NOT NULL,
    PRIMARY KEY (guild, player, role)
);
