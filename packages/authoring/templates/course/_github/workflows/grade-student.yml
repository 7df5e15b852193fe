# Grades one student's repository with the hidden checks. That repository is only read: nothing in it is installed,
# and its code runs in the grader's sandbox alone. The secret STUDENTS_TOKEN must be able to read it.
name: Grade a student
run-name: Grade ${{ inputs.repository }}
on:
  workflow_dispatch:
    inputs:
      repository:
        description: The student's repository, as owner/name
        required: true
      ref:
        description: A branch, tag or commit, if not the default branch
      exercises:
        description: Ids or units, with spaces between them, if not all
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm install --omit=dev --ignore-scripts
      - uses: actions/checkout@v5
        with:
          repository: ${{ inputs.repository }}
          ref: ${{ inputs.ref }}
          token: ${{ secrets.STUDENTS_TOKEN }}
          path: student
          persist-credentials: false
      # A low score is a result. The step fails only when the grader does.
      - name: Grade
        env:
          EXERCISES: ${{ inputs.exercises }}
        run: |
          read -ra exercises <<< "$EXERCISES"
          node engine/bin/grade.js "${exercises[@]}" --course . --submission student --min-score 0 \
            --report github="$GITHUB_STEP_SUMMARY" --report json=reports/report.json --report html=reports/report.html
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: reports
          path: reports
