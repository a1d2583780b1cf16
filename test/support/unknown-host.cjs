// Preloaded. Every look-up fails as an unknown host's would, and no name server is asked.
require("node:dns").lookup = (_host, ...rest) => {
  const error = Object.assign(new Error("getaddrinfo ENOTFOUND"), { code: "ENOTFOUND" });
  process.nextTick(rest.at(-1), error);
};
