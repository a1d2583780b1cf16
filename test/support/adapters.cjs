// Preloaded. The machine has the adapters in ADAPTERS, and every server listens on loopback alone.
const { Server } = require("node:net");

const infoOf = (address) => ({
  address,
  family: address.includes(":") ? "IPv6" : "IPv4",
  internal: address === "127.0.0.1",
});
const adapters = Object.entries(JSON.parse(process.env.ADAPTERS));
require("node:os").networkInterfaces = () =>
  Object.fromEntries(adapters.map(([name, addresses]) => [name, addresses.map(infoOf)]));

const { listen } = Server.prototype;
Server.prototype.listen = function (address) {
  return listen.call(this, { ...address, host: "127.0.0.1" });
};
