CREATE INDEX open_by_guild ON games (guild) WHERE status = 'challenge' AND yellow IS NULL;
