-- The settings of the servers that have made any.
CREATE TABLE houses (
    guild BIGINT PRIMARY KEY,
    -- A write names the version that it read.
    version BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- The preferences of the people who have set any.
CREATE TABLE prefs (
    player BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
