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
    container: debian:bookworm # for its Chromium and PulseAudio packages
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && script/test

  # The virtual sound devices need Linux, so the others hear recordings and speak to a file.
  installed:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
        python: ["3.11", "3.12", "3.13"]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libportaudio2 espeak-ng
      - run: pip install --constraint requirements.lock ".[test]"
      - run: python script/fetch-test-model
      - run: pytest tests/language tests/games/gungyria tests/table/test_conversation.py tests/table/test_properties.py tests/table/test_released_saves.py
      - name: Play the recorded game outside the checkout
        working-directory: ${{ runner.temp }}
        run: |
          eggkeeper play gungyria --players Mira,Bram --seed 1 --speak-to said.wav \
            --audio "${GITHUB_WORKSPACE//\\//}"/audio_fixtures/game/* | tee said.txt
          grep -q "The game is over" said.txt
          test "$(wc -c <said.wav)" -gt 100000
