name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Test on ${{ matrix.os }}, Node ${{ matrix.node }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: '20.19' }
          - { os: windows-latest, node: '24' }
          - { os: macos-latest, node: '24' }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
      - run: npm run test:slow
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: test-results-${{ runner.os }}
          path: test-results
          if-no-files-found: ignore

  installers:
    name: Installers for ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    env:
      TOPPLE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      TOPPLE_MAINTAINER: ${{ vars.TOPPLE_MAINTAINER }}
      # Otherwise a pull request's build would not even be signed ad hoc. There is no certificate here to expose.
      CSC_FOR_PULL_REQUEST: 'true'
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
          cache: npm
      - run: npm run dist

      - name: Install and smoke-test the deb and the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb fuse3 ./release/*.deb
          xvfb-run --auto-servernum topple-editor --smoke-test
          # Mounted, as a user's is, and without the old FUSE library, which Ubuntu's desktop lacks.
          sudo apt-get remove --yes libfuse2t64
          xvfb-run --auto-servernum ./release/*.AppImage --smoke-test

      - name: Install and smoke-test on Windows
        if: runner.os == 'Windows'
        run: |
          # Git Bash would take a single slash for the start of a path.
          ./release/*.exe //S
          "$PROGRAMFILES/Topple/Topple.exe" --smoke-test

      - name: Install and smoke-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Topple.app" /Applications/Topple.app
          /Applications/Topple.app/Contents/MacOS/Topple --smoke-test

      - uses: actions/upload-artifact@v5
        with:
          name: Topple-${{ runner.os }}
          path: |
            release/*.deb
            release/*.AppImage
            release/*.tar.gz
            release/*.exe
            release/*.dmg
          if-no-files-found: error
