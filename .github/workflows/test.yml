name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  # A new Pixi can come out without a change here.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: "20.19.0" }
          - { os: macos-latest, node: "22.12.0" }
          - { os: windows-latest, node: "24" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: node scripts/install.mjs
      # The runners have a whole Chrome, in which the tests would take much longer.
      - run: npx playwright install --with-deps --only-shell chromium
      - run: npm test

  pixi:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: node scripts/install.mjs
      - run: npx playwright install --with-deps --only-shell chromium
      - run: npm run test:pixi
