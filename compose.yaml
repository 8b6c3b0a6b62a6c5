# Put DISCORD_TOKEN and POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up -d
services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 15s
    env_file: .env
    environment:
      DATABASE_URL: postgres://c4:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@database/c4
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: c4
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets a new database up listens on its socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "c4"]
      interval: 5s
      retries: 12

volumes:
  database:
