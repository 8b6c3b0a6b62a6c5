-- 1 for a round robin with a day a move. It repeats what the state says. A league takes neither its
-- channel's one place for a tournament, nor its host's.
ALTER TABLE tournaments ADD COLUMN league BIGINT;
DROP INDEX one_in_a_channel;
DROP INDEX one_for_a_host;
CREATE UNIQUE INDEX one_in_a_channel ON tournaments (channel)
    WHERE stage IN ('open', 'running') AND series IS NULL AND league IS NULL;
CREATE UNIQUE INDEX one_for_a_host ON tournaments (host)
    WHERE stage IN ('open', 'running') AND series IS NULL AND league IS NULL;
CREATE INDEX live_by_host ON tournaments (host) WHERE stage IN ('open', 'running');
