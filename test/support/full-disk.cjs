// Preloaded. Writing any file fails, as on a full disk: the error has no path.
require("node:fs").writeFileSync = () => {
  throw Object.assign(new Error("no space left on device"), { code: "ENOSPC", syscall: "write" });
};
