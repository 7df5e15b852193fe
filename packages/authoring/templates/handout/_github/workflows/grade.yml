# Runs the public checks. An exercise that is not started yet does not fail the run.
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm install --omit=dev --ignore-scripts
      - run: node engine/bin/grade.js --report github="$GITHUB_STEP_SUMMARY"
