// Preloaded. As under a virus scanner on Windows, only every third rename gets through.
const fs = require("node:fs");

const { renameSync } = fs;
let attempts = 0;
fs.renameSync = (from, to) => {
  if (++attempts % 3 !== 0) throw Object.assign(new Error("EPERM"), { code: "EPERM" });
  renameSync(from, to);
};
require("node:module").syncBuiltinESMExports();
