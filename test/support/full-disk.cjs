// No file can be written, or with FULL set, none whose path begins with that.
const fs = require("node:fs");
const { writeFileSync } = fs;
fs.writeFileSync = (path, ...rest) => {
  if (!String(path).startsWith(process.env.FULL ?? "")) return writeFileSync(path, ...rest);
  throw Object.assign(new Error("full"), { code: "ENOSPC" });
};
