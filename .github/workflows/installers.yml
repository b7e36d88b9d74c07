name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    # The programs run wherever the C library is no older than here.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo install cargo-deb --locked
      - run: packaging/linux
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/linux/*
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, format: nsis }
          - { os: macos-latest, target: aarch64-apple-darwin, format: dmg }
          - { os: macos-latest, target: x86_64-apple-darwin, format: dmg }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: rustup target add ${{ matrix.target }}
      - run: cargo install cargo-packager --locked
      - run: cargo build --profile dist --locked --target ${{ matrix.target }}
      - run: cargo packager --profile dist --target ${{ matrix.target }} --formats ${{ matrix.format }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            target/${{ matrix.target }}/dist/*-setup.exe
            target/${{ matrix.target }}/dist/*.dmg
          if-no-files-found: error
