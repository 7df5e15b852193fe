# Runs the public checks. An exercise that is not started yet does not fail the job.
grade:
  image: node:24
  timeout: 10m
  script:
    - npm install --omit=dev --ignore-scripts
    - node engine/bin/grade.js --report junit=report.xml
  artifacts:
    when: always
    reports:
      junit: report.xml
