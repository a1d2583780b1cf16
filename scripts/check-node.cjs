// Preloaded by every npm script. An old Node can read this file, though not the script after it.
exports.NEEDS_NODE = "this needs Node 20.19+, 22.12+ or 24+";

// `engines` in package.json, which is what the build and test tools allow.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major >= 24 || (major === 20 && minor >= 19) || (major === 22 && minor >= 12))) {
  console.error(`battleship: ${exports.NEEDS_NODE}, and this is ${process.version}`);
  process.exit(1);
}
