packages:
  - packages/*
  - bench

# Course files at the root import workspace packages, which the root manifest cannot list:
# npm installs that manifest, and does not read `workspace:` ranges.
publicHoistPattern:
  - "@vecgrade/*"

allowBuilds:
  core-js: false
  esbuild: false
  msgpackr-extract: false
