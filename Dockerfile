# Alpine's C library is musl, so the binary needs no other file.
FROM docker.io/library/rust:1.95-alpine AS build
RUN apk add --no-cache musl-dev
WORKDIR /source
COPY . .
RUN cargo build --locked --profile dist

# To use a binary that is built already, put it at FOLDER/amd64/c4 or FOLDER/arm64/c4, and pass
# --build-context binaries=FOLDER.
FROM scratch AS binaries
ARG TARGETARCH
COPY --from=build /source/target/dist/c4 /$TARGETARCH/c4

# An image with no shell has no other way to make a folder and give it away.
FROM scratch AS empty
WORKDIR /empty

FROM scratch
ARG TARGETARCH
COPY --from=binaries /$TARGETARCH/c4 /usr/local/bin/c4
COPY --from=empty --chown=10001:10001 /empty /data
# With C4_IN_IMAGE set, the bot makes a new c4.db only on a volume.
ENV PATH=/usr/local/bin TMPDIR=/data C4_IN_IMAGE=1
USER 10001
# c4.db is made in the working folder. It is no VOLUME, since some platforms refuse that line.
WORKDIR /data
ENTRYPOINT ["c4"]
