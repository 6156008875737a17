name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      # Some tests compare checked-in text with what a command writes.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - uses: actions/setup-node@v4
        if: runner.os == 'Linux'
        with:
          node-version: 22
      - name: Lints, docs, tests and samples
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Tests and samples
        if: runner.os != 'Linux'
        run: |
          cargo test --locked --workspace
          cargo run --locked -- verify
