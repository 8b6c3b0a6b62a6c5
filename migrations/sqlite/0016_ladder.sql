-- `beaten` is a place in the list of levels, which has six more.
UPDATE games SET beaten = CASE beaten WHEN 2 THEN 5 WHEN 3 THEN 6 WHEN 4 THEN 8 ELSE 11 END
WHERE beaten IS NOT NULL AND beaten > 1;

-- For a person's last games against the computer, whose seat is null.
CREATE INDEX solo_by_player ON games ((coalesce(red, yellow)), ended_at)
    WHERE (red IS NULL OR yellow IS NULL) AND status IN ('red', 'yellow');
