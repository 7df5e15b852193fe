"""Classroom 50 starts this in the student's checkout. It runs the public checks, and writes result.json there."""

import shutil
import subprocess
import sys
from pathlib import Path

here = Path(__file__).resolve().parent
node = shutil.which("node") or sys.exit('The grader needs Node. Set the assignment\'s runtime to {"node": "24"}.')
assignment = (here / "assignment").read_text().split()

reports = {"classroom50": "result.json", "github": "release-body.md"}
command = [node, here / "engine/bin/grade.js", *assignment, "--course", here, "--submission", ".", "--min-score", "0"]
for kind, file in reports.items():
    # The student may have committed a file or a link of this name.
    Path(file).unlink(missing_ok=True)
    command += ["--report", f"{kind}={file}"]
sys.exit(subprocess.run(command).returncode)
