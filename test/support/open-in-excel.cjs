// Preloaded. As on Windows, the file whose path ends with OPEN_FILE cannot be renamed.
const fs = require("node:fs");

const { renameSync } = fs;
fs.renameSync = (from, to) => {
  if (!from.endsWith(process.env.OPEN_FILE)) return renameSync(from, to);
  throw Object.assign(new Error("busy"), { code: "EBUSY" });
};
