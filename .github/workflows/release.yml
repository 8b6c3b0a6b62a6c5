# Pushing a tag such as v1.2.3 publishes binaries and an image, under whichever repository runs this.
name: Release
on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: taiki-e/create-gh-release-action@v1
        with:
          token: ${{ secrets.GITHUB_TOKEN }}

  binaries:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        include:
          # musl is linked in, so these run whatever the host's glibc.
          - { target: x86_64-unknown-linux-musl, os: ubuntu-latest }
          - { target: aarch64-unknown-linux-musl, os: ubuntu-latest }
          - { target: universal-apple-darwin, os: macos-latest }
          # With the C runtime linked in, it needs no Visual C++ download.
          - { target: x86_64-pc-windows-msvc, os: windows-latest, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - uses: taiki-e/upload-rust-binary-action@v1
        env:
          RUSTFLAGS: ${{ matrix.flags }}
        with:
          bin: c4
          target: ${{ matrix.target }}
          locked: true
          profile: dist
          include: LICENSE,README.md,deploy
          checksum: sha256
          token: ${{ secrets.GITHUB_TOKEN }}

  image:
    needs: binaries
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - name: Unpack the Linux binaries
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
        run: |
          gh release download "$GITHUB_REF_NAME" --pattern '*-linux-musl.tar.gz'
          mkdir -p binaries/amd64 binaries/arm64
          tar -xf c4-x86_64-unknown-linux-musl.tar.gz -C binaries/amd64
          tar -xf c4-aarch64-unknown-linux-musl.tar.gz -C binaries/arm64
          binaries/amd64/c4 --version
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      # This also puts the name in lower case, which a registry requires.
      - uses: docker/metadata-action@v5
        id: image
        with:
          images: ghcr.io/${{ github.repository }}
      - uses: docker/build-push-action@v6
        with:
          context: .
          build-contexts: binaries=binaries
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.image.outputs.tags }}
          labels: ${{ steps.image.outputs.labels }}
