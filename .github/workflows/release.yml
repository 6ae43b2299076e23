name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # Built on an older C library than the runner's, so that it runs on older systems too.
          - { os: ubuntu-latest, container: "rust:1-bookworm", target: x86_64-unknown-linux-gnu, binary: jugs }
          - { os: macos-latest, target: aarch64-apple-darwin, binary: jugs }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, binary: jugs.exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked
      - run: cargo build --locked --release
      - shell: bash
        run: |
          name="jugs-$GITHUB_REF_NAME-${{ matrix.target }}"
          mkdir "$name"
          cp -r "target/release/${{ matrix.binary }}" README.md CHANGELOG.md LICENSE docs generated "$name"
          cargo xtask notices > "$name/THIRD-PARTY-NOTICES.txt"
          tar -czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: "*.tar.gz"

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - run: cargo xtask web --test
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/jugs.html

  publish:
    needs: [build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
