-- While a match waits for the game after this one: until when. It repeats what the state says, for queries.
ALTER TABLE games ADD COLUMN break_until BIGINT;
CREATE INDEX match_breaks ON games (break_until) WHERE break_until IS NOT NULL;

-- A thread is in use during a break, so the archiver has to look again after it.
CREATE FUNCTION note_break_ending() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE threads SET idle_since = OLD.break_until WHERE id = NEW.channel;
    RETURN NULL;
END
$$;
CREATE TRIGGER note_break_ending AFTER UPDATE OF break_until ON games FOR EACH ROW
    WHEN (OLD.break_until IS NOT NULL AND NEW.break_until IS NULL)
    EXECUTE FUNCTION note_break_ending();

-- Until it knows that the new column is empty, the planner would scan every game in place of its index.
DO $$ BEGIN IF EXISTS (SELECT 1 FROM games) THEN ANALYZE games; END IF; END $$;
