# Checked by actionlint only: this workflow has never been run.
name: Build and test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The system that the scripts are tested on, for its versions of Wine and the linters.
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - uses: actions/upload-artifact@v4
        with:
          name: minesweeper
          path: |
            build/windows/minesweeper-setup.exe
            build/windows/minesweeper-portable.zip
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: MINGW64
          pacboy: gcc:p cmake:p ninja:p nsis:p gettext-tools:p python:p cmocka:p
      - run: cmake --preset msys2 -DMINESWEEPER_TESTS=ON && cmake --build --preset msys2
      - uses: actions/upload-artifact@v4
        with:
          name: minesweeper-msys2
          path: |
            build/windows/minesweeper-setup.exe
            build/windows/minesweeper-portable.zip
          if-no-files-found: error
      - run: ctest --preset msys2
      - run: python -m unittest discover --start-directory tests/e2e --verbose
        env:
          # The runner is thrown away, so the tests may install and use the registry.
          MINESWEEPER_TEST_SYSTEM: "1"
