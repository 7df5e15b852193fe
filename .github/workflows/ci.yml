name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The install tests clone this checkout.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  # The test suite needs Linux. On the other systems this builds vecgrade and runs its main commands.
  smoke:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        node: [22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          # It would look for pnpm, which npx fetches later.
          package-manager-cache: false
      # The README's first command, which installs and builds.
      - run: npx --yes pnpm@12 grade list
      # On Windows, runner.temp is on D: and the user's own temporary folder is on C:.
      - run: node test/install/smoke.js "${{ runner.temp }}"
