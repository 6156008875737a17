name: Release

# A tag such as v0.1.0 makes a release. A run by hand builds and tests the files, and publishes nothing.
on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  build:
    # Each target is built on a runner of its own kind, so that every wheel can be run.
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    permissions:
      contents: read
    env:
      TARGET: ${{ matrix.target }}
      # The Windows binary then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      # The binary embeds text files, which should be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --release --manifest-path crates/runner/Cargo.toml --out wheels
      - name: Install the wheel and run a day of each year
        run: .ci/wheel wheels/*.whl
      - name: Put the same binary in an archive
        run: |
          name=advent-$TARGET
          python3 -m zipfile --extract wheels/*.whl unpacked
          mkdir "$name" dist
          cp unpacked/*.data/scripts/advent* LICENSE README.md "$name"
          chmod +x "$name"/advent*
          "$name/advent" --version
          if [ "$RUNNER_OS" = Windows ]; then
            python3 -m zipfile --create "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
          cp wheels/*.whl dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  github:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Make the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum advent* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes advent* SHA256SUMS

  pypi:
    if: vars.PUBLISH_TO_PYPI == 'true'
    needs: github
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Keep only the wheels
        run: rm dist/*.tar.gz dist/*.zip
      - uses: pypa/gh-action-pypi-publish@release/v1
