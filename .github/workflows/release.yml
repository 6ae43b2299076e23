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

  # One abi3 wheel for each platform serves every Python from 3.10 on.
  wheels:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: cargo xtask notices --package jugs-python > THIRD-PARTY-NOTICES.txt
      - uses: PyO3/maturin-action@v1
        with:
          args: --out wheels
          manylinux: auto
      - run: python -m pip install wheels/*.whl && jugs solve 3 5 --goal 4
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: wheels/*.whl

  publish:
    needs: [build, page, wheels]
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
