FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /usr/local

FROM debian:bookworm-slim
COPY --from=build /usr/local/bin/c4 /usr/local/bin/c4
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin c4 && install -d -o c4 -g c4 /data
USER 10001
# c4.db is made in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["c4"]
