#!/usr/bin/env bash
# Gradescope runs this once, to build the image. The grader needs only Node: 20.19+, 22.12+, or 24 or later.
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
mkdir -p "$here/node/bin"

IFS=v. read -r _ major minor _ <<<"$(node --version 2>/dev/null || true)"
if (((major == 20 && minor >= 19) || (major == 22 && minor >= 12) || major >= 24)); then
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
