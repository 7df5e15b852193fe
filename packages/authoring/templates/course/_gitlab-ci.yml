default:
  image: node:24
  before_script:
    - npm install --ignore-scripts

variables:
  STUDENT_PROJECT:
    value: ""
    description: To grade a student, their project as group/name
  STUDENT_REF:
    value: HEAD
    description: A branch, tag or commit
  EXERCISES:
    value: ""
    description: Ids or units, with spaces between them, if not all

verify:
  rules:
    - if: $STUDENT_PROJECT == ""
  script:
    - node engine/bin/grade.js verify

# The student's project is only read: nothing in it is installed, and its code runs in the grader's sandbox alone.
# The masked variable STUDENTS_TOKEN must be able to read it. A low score is a result, and does not fail the job.
grade-student:
  rules:
    - if: $STUDENT_PROJECT != ""
  timeout: 15m
  script:
    - git init --quiet student
    - git -C student fetch --quiet --depth 1 -- "$CI_SERVER_PROTOCOL://oauth2:$STUDENTS_TOKEN@$CI_SERVER_FQDN/$STUDENT_PROJECT.git" "$STUDENT_REF"
    - git -C student checkout --quiet FETCH_HEAD
    - >-
      node engine/bin/grade.js $EXERCISES --course . --submission student --min-score 0
      --report junit=reports/report.xml --report json=reports/report.json --report html=reports/report.html
  artifacts:
    when: always
    paths: [reports]
    reports:
      junit: reports/report.xml
