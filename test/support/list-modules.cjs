// Preloaded. Lists on stderr the project's files that the program loaded.
const { relative, join } = require("node:path");

process.on("exit", () => {
  const root = join(__dirname, "..", "..");
  for (const file of Object.keys(require.cache)) console.error(relative(root, file));
});
