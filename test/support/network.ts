// Servers, clients and bare sockets, all on loopback ports that the test opened.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { createWatcher, start } from "./program";

export const HELLO = "HELLO battleship 1\n";
export const PROMPT = "Enter a target (A1-E5):";

export async function startServer(args = []) {
  const server = start(["serve", "--port", "0", "--seed", "1", ...args]);
  await server.sees("\n");
  const [, address, port] = /^Listening on (127\.0\.0\.1:(\d+))\n/.exec(server.stdout);
  return Object.assign(server, { address, port: Number(port) });
}

export async function join(server, seat) {
  const client = start(["join", server.address]);
  await client.sees(`You are Player ${seat}.\n`);
  return client;
}

/** Player 1 is at the prompt and Player 2 is waiting. */
export async function startMatch() {
  const server = await startServer();
  const one = await join(server, 1);
  const two = await join(server, 2);
  await one.sees(PROMPT);
  return { server, one, two };
}

/** A bare socket that has sent `text`. */
export async function dial(server, text = "") {
  const socket = connect(server.port, "127.0.0.1").setNoDelay(true);
  onTestFinished(() => socket.destroy());
  const watcher = createWatcher(() => peer.heard);
  const peer = {
    socket,
    heard: "",
    hears: (part) => watcher.until(() => peer.heard.includes(part)),
    closed: new Promise((resolve) => socket.on("close", resolve)),
  };
  socket.on("error", () => {}).on("close", watcher.ended);
  socket.on("data", (bytes) => {
    peer.heard += bytes;
    watcher.changed();
  });
  await once(socket, "connect");
  socket.write(text);
  return peer;
}

/** A server that does only what `onSocket` says. */
export async function fakeServer(onSocket) {
  const server = createServer((socket) => onSocket(socket.on("error", () => {}).resume()));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return { port, address: `127.0.0.1:${port}`, close: () => once(server.close(), "close") };
}
