name: Fuzz

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo install --locked cargo-fuzz
      - run: cargo xtask fuzz --seconds 1800
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings
          path: fuzz/artifacts
