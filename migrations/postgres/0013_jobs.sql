-- What is to be done later. `store/jobs.rs` says how a row is used.
CREATE TABLE jobs (
    -- JSON: its kind, and what it is about.
    job TEXT PRIMARY KEY,
    guild BIGINT,
    due_at BIGINT NOT NULL,
    leased_until BIGINT NOT NULL DEFAULT 0,
    failures BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX jobs_by_time ON jobs (due_at);

-- After this, `store/upgrade.rs` turns the old marks of pending work into jobs.
