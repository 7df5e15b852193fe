#!/usr/bin/env bash
# Gradescope runs this once, to build the image. The grader needs Node 20.19 or later, and nothing else.
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
mkdir -p "$here/node/bin"

if node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b >= 20019 ? 0 : 1)' 2>/dev/null; then
  ln -sf "$(node -p process.execPath)" "$here/node/bin/node"
else
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  releases="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v24.x"
  arch="$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')"
  cd "$here/node"
  curl -fsSL "$releases/SHASUMS256.txt" | grep -- "-linux-$arch\.tar\.gz$" >checksum
  archive="$(awk '{ print $2 }' checksum)"
  curl -fsSLO "$releases/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" --strip-components 1
  rm "$archive"
fi

# A grader that cannot start should fail the build, not the first submission.
"$here/node/bin/node" "$here/engine/bin/grade.js" list --course "$here"
