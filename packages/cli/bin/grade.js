#!/usr/bin/env node
// Only a checkout has the source, which may be newer than the build.
if (require("node:fs").existsSync(`${__dirname}/../src`)) require("../../../scripts/fresh-build.cjs").buildIfStale();
require("../dist/launch.cjs").load("staff-main.cjs");
