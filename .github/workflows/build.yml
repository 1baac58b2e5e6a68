name: Test, build and release

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A Linux build starts only on systems as new as the one that made it.
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: tictac-Linux
          path: dist/tictac-[0-9]*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, python: "3.12", venv: .venv/Scripts }
          - { system: macos-latest, python: "3.13", venv: .venv/bin }
    runs-on: ${{ matrix.system }}
    env:
      ARCHFLAGS: -arch arm64 # On macOS the kernel would otherwise be compiled for Intel too.
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python packaging/tasks.py test
      - run: python packaging/tasks.py build
      - run: ${{ matrix.venv }}/python packaging/try_executables.py
      - uses: actions/upload-artifact@v7
        with:
          name: tictac-${{ runner.os }}
          path: dist/tictac-[0-9]*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: python3 packaging/release.py "$GITHUB_REF_NAME" dist >notes.md
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
