-- The Discord application whose games these are. It has one row, from the bot's first start.
CREATE TABLE application (
    id BIGINT NOT NULL
);
