#!/bin/sh
# PrairieLearn puts this in /grade/serverFilesCourse/vecgrade. The question names its exercise in tests/exercise.
here="$(cd "$(dirname "$0")" && pwd)"
cd "$here/../.." || exit
mkdir -p results student
rm -f results/results.json
node "$here/engine/bin/grade.js" "$(cat tests/exercise)" --course "$here" --submission student \
  --min-score 0 --report prairielearn=results/results.json
# A fault of the grader's is told in the results, which PrairieLearn reads only after exit 0.
test -s results/results.json
