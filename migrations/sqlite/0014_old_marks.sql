-- These marks of pending work have become jobs.
DROP TRIGGER note_ending;
DROP TRIGGER note_break_ending;
DROP TABLE owed_boards;
DROP INDEX idle_threads;
ALTER TABLE threads DROP COLUMN idle_since;
DROP INDEX tournaments_due;
DROP INDEX tournaments_running;
ALTER TABLE tournaments DROP COLUMN due_at;
