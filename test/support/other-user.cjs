// Preloaded. The state folder's owner is another user, who lets nobody else in, as after `sudo`.
const fs = require("node:fs");

const user = process.getuid();
process.getuid = () => user + 1;
for (const name of ["readdirSync", "writeFileSync"]) {
  const original = fs[name];
  fs[name] = (path, ...rest) => {
    if (!String(path).startsWith(process.env.XDG_STATE_HOME)) return original(path, ...rest);
    throw Object.assign(new Error("permission denied"), { code: "EACCES" });
  };
}
