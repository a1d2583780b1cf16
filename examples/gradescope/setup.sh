#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. The zip also holds the package's tarball.
# It is for the base image Ubuntu 22.04 (gradescope/autograder-base:ubuntu-22.04).
set -euo pipefail

# That image's default JDK is 11, which would not compile a switch expression.
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
  openjdk-21-jdk-headless ca-certificates curl

# Ubuntu's own Node is too old.
releases=https://nodejs.org/dist/latest-v22.x
cd "$(mktemp -d)"
curl -fsS "$releases/SHASUMS256.txt" | grep 'linux-x64\.tar\.gz$' >sum
read -r _ archive <sum
curl -fsSO "$releases/$archive"
sha256sum --check sum
tar -xzf "$archive" -C /usr/local --strip-components=1

npm install --global --prefix /usr/local /autograder/source/battleship-*.tgz
battleship --version
