// A folder named `locked` cannot be listed, even by root.
const fs = require("node:fs");
const { readdirSync } = fs;
fs.readdirSync = (path, ...rest) => {
  if (!String(path).endsWith("locked")) return readdirSync(path, ...rest);
  const error = new Error(`EACCES: permission denied, scandir '${path}'`);
  throw Object.assign(error, { code: "EACCES", syscall: "scandir", path: String(path) });
};
