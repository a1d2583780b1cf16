#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. The zip also holds the package's tarball.
set -euo pipefail

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends default-jdk-headless npm

# The image's own Node is too old, but its npm can fetch a newer one.
npm install --prefix /opt/node node@22
ln -sf /opt/node/node_modules/node/bin/node /usr/local/bin/node
hash -r

npm install --global --prefix /usr/local /autograder/source/battleship-*.tgz
battleship --version
