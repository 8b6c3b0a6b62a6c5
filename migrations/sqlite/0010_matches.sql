-- While a match waits for the game after this one: until when. It repeats what the state says, for queries.
ALTER TABLE games ADD COLUMN break_until BIGINT;
CREATE INDEX match_breaks ON games (break_until) WHERE break_until IS NOT NULL;

-- A thread is in use during a break, so the archiver has to look again after it.
CREATE TRIGGER note_break_ending AFTER UPDATE OF break_until ON games
    WHEN OLD.break_until IS NOT NULL AND NEW.break_until IS NULL
BEGIN
    UPDATE threads SET idle_since = OLD.break_until WHERE id = NEW.channel;
END;
