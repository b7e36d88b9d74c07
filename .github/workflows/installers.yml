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

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 nsis zip
      - run: packaging/windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: target/windows/*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        target: [aarch64-apple-darwin, x86_64-apple-darwin]
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: rustup target add ${{ matrix.target }}
      - run: cargo install cargo-packager --locked
      - run: cargo build --profile dist --locked --target ${{ matrix.target }}
      - run: cargo packager --profile dist --target ${{ matrix.target }} --formats app,dmg
      - run: codesign --verify --deep --strict target/${{ matrix.target }}/dist/Wuzi.app
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/${{ matrix.target }}/dist/*.dmg
          if-no-files-found: error
