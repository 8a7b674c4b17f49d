name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container: python:3.14-bookworm # for Debian's Chromium and PulseAudio packages
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD" && script/test

  # The virtual sound devices need Linux, so the others hear recordings and speak to a file.
  installed:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
        python: ["3.14", "3.15"]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libportaudio2 espeak-ng
      - run: pip install --constraint requirements.lock ".[test,piper]"
      - run: python script/fetch-test-model
      - run: pytest tests/language tests/games/gungyria tests/table/test_released_saves.py
      - name: Play the recorded game outside the checkout
        working-directory: ${{ runner.temp }}
        run: |
          eggkeeper play gungyria --players Mira,Bram --seed 1 --speak-to said.wav \
            --audio "$GITHUB_WORKSPACE/audio_fixtures/game" | tee said.txt
          grep -q "The game is over" said.txt
          test "$(wc -c <said.wav)" -gt 100000
