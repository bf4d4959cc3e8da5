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
      - uses: actions/checkout@v7
      - run: scripts/test
      - uses: actions/upload-artifact@v7
        with:
          name: minesweeper
          path: |
            build/windows/minesweeper-setup.exe
            build/windows/minesweeper-portable.zip
          if-no-files-found: error

  windows:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-latest, msystem: UCRT64 }
          - { runner: windows-11-arm, msystem: CLANGARM64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ${{ matrix.msystem }}
          update: true
          # cc is GCC or Clang. CLANGARM64 has no NSIS, so it runs that of UCRT64 by emulation.
          pacboy: cc:p cmake:p ninja:p gettext-tools:p python:p cmocka:p
          install: mingw-w64-ucrt-x86_64-nsis
      - run: cmake --preset msys2 -DMINESWEEPER_TESTS=ON && cmake --build --preset msys2
      - uses: actions/upload-artifact@v7
        with:
          name: minesweeper-${{ matrix.msystem }}
          path: |
            build/windows/minesweeper-setup.exe
            build/windows/minesweeper-portable.zip
          if-no-files-found: error
      - name: Enlarge the screen from 1024x768
        if: runner.arch == 'X64'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - name: Close the windows of a first logon, which keep the keyboard from the tests
        if: runner.arch == 'ARM64'
        shell: powershell
        run: |
          Get-Process | Where-Object Name -In WWAHost, wsl | Stop-Process -Force
          Start-Sleep -Seconds 3
          # The Start menu opens in their place.
          (New-Object -ComObject WScript.Shell).SendKeys('{ESC}')
      - run: ctest --preset msys2
      - run: python -m unittest discover --start-directory tests/e2e --verbose
        env:
          # The runner is thrown away, so the tests may install and use the registry.
          MINESWEEPER_TEST_SYSTEM: "1"
