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
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The install tests clone this checkout.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
