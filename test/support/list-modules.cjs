// Preloaded. Lists on stderr this file, and then the files that the program loaded.
const { relative, join } = require("node:path");

process.on("exit", () => {
  const root = join(__dirname, "..", "..");
  for (const file of Object.keys(require.cache)) console.error(relative(root, file));
});
