// No slip or stall ends a game across a network.
import { Socket } from "node:net";
import { describe, expect, test, vi } from "vitest";
import { openConnection } from "../../src/network/connection";
import { dial, fakeServer, HELLO, join, PROMPT, startServer } from "../support/network";
import { AGAIN, KEY, play, ship, typed, YOUR_SHOT } from "../support/terminal";

const DUEL = "HELLO battleship 2\nRULES 5 2-1 again\nSEAT 1\nPLACE\n";
const RACE = `${HELLO}SEAT 1\nTURN 1 0 0 ${"-".repeat(25)}\n`;
const WAITING = "Waiting for the server...";
const ASKED = "Leaving ends this game for both players";
const joinLineOf = (host) => /battleship (join \S+)/.exec(host.screen())[1].split(" ");

/** A player whose server says only `opening`, and then what the test has it `say`. */
async function joinFake(opening) {
  const server = { heard: "" };
  const { address } = await fakeServer((socket) => {
    server.say = (text) => socket.write(text);
    server.say(opening);
    socket.on("data", (bytes) => {
      server.heard += bytes;
      if (String(bytes).startsWith("FLEET")) server.say("BEGIN\n");
    });
  });
  return { server, player: play(["join", address]) };
}

async function onTurnIn(opening) {
  const { server, player } = await joinFake(opening);
  if (opening === DUEL) {
    await player.asks(ship(1));
    player.type(typed("A1", "E5"));
  }
  await player.asks(opening === DUEL ? YOUR_SHOT : PROMPT);
  return { server, player };
}

test("a silent link is probed only after half an hour, and its loss is named", () => {
  const socket = new Socket();
  const keepAlive = vi.spyOn(socket, "setKeepAlive");
  const connection = openConnection(socket);
  expect(keepAlive).toHaveBeenCalledWith(true, 30 * 60_000);
  socket.emit("error", { code: "ECONNRESET" });
  expect(connection.fault()).toBeUndefined();
  socket.emit("error", { code: "ETIMEDOUT" });
  expect(connection.fault()).toBe("the link is down");
});

describe.each([
  ["duel", DUEL],
  ["race", RACE],
])("in a %s", (_, opening) => {
  test("a shot that gets no answer brings a waiting screen, which takes help and Ctrl-D", async () => {
    const { player } = await onTurnIn(opening);
    player.type(typed("B2"));
    await player.sees(WAITING);
    expect(player.screen()).toMatch(/^.*Your shot is on its way/);
    await player.clickOn("help");
    await player.sees("leaves the game");
    player.type(KEY.ctrlD);
    expect(await player.exit).toBe(1);
  });

  test("quit asks first, and only a yes leaves", async () => {
    const { player } = await onTurnIn(opening);
    const prompt = player.lastLine();
    for (const answer of ["\r", typed("n"), KEY.esc, typed("q", "")]) {
      player.type(typed("q"));
      await player.sees(ASKED);
      player.type(answer);
      await player.until(() => player.lastLine() === prompt);
    }
    player.doubleClick(player.find("quit"));
    await player.clickOn("[ Stay ]");
    await player.clickOn("quit");
    await player.drawsAfter(() => player.click({ x: 0, y: 0 }));
    player.click(player.find("[ Leave ]"));
    expect(await player.exit).toBe(0);
  });

  test("so it does while the player waits, where a double click cannot answer", async () => {
    const { player } = await onTurnIn(opening);
    player.type(typed("B2"));
    await player.sees(WAITING);
    player.type(typed("y", "q"));
    await player.sees(ASKED);
    const leave = player.find("[ Leave ]");
    player.doubleClick({ ...leave, y: leave.y - 1 }, leave);
    await player.clickOn("[ Stay ]");
    await player.sees("Your shot is on its way");
    player.type(typed("quit", "y"));
    expect(await player.exit).toBe(0);
  });
});

describe("the question of leaving stays until it is answered", () => {
  const PROMPT_TO_LEAVE = "Leave the game? (y/N)";

  /** The guest has typed quit on the host's turn, and the host has then fired at A1. */
  async function askedWhileHostFires(flags, ships) {
    const host = play(["serve", "--play", "--port", "0", "--seed", "1", ...flags]);
    await host.sees("Waiting for Player 2 to join");
    const guest = play(joinLineOf(host));
    for (const player of ships ? [guest, host] : []) {
      await player.asks(ship(1));
      player.type(typed(ships));
    }
    await guest.sees("Waiting for Player 1...");
    await guest.press(typed("quit"));
    await guest.asks(PROMPT_TO_LEAVE);
    host.type(typed("A1"));
    await host.sees("A1:");
    await guest.press("x");
    await guest.asks(PROMPT_TO_LEAVE, "x");
    await guest.press("\r");
    await guest.sees("Please answer y or n.");
    return { host, guest };
  }

  test.each([
    ["duel", ["--size", "5", "--fleet", "1"], "B2", YOUR_SHOT],
    ["duel that this shot wins", ["--size", "5", "--fleet", "1"], "A1", AGAIN],
    ["race", [], undefined, PROMPT],
  ])("in a %s, no goes on to the next question, and yes leaves", async (_, flags, ships, next) => {
    const staying = await askedWhileHostFires(flags, ships);
    staying.guest.type(typed("n"));
    await staying.guest.asks(next);
    const leaving = await askedWhileHostFires(flags, ships);
    leaving.guest.type(typed("y"));
    expect(await leaving.guest.exit).toBe(0);
  });

  test("on the player's own turn it has the same prompt, and a cell is no answer", async () => {
    const { server, player } = await onTurnIn(DUEL);
    player.type(typed("quit", "B2"));
    await player.sees("Please answer y or n.");
    await player.asks(PROMPT_TO_LEAVE);
    expect(server.heard).not.toContain("FIRE");
  });
});

test("a cell that is typed during a stall is not fired", async () => {
  const { server, player } = await onTurnIn(DUEL);
  player.type(typed("B2", "C3"));
  await player.sees(WAITING);
  player.type(`${typed("D4")}E`);
  await player.sees(`${WAITING} > E`);
  server.say("SHOT 1 B2 HIT\n");
  await player.asks(YOUR_SHOT);
  expect(server.heard.match(/FIRE .*/g)).toEqual(["FIRE B2"]);
});

test.each([
  ["no hello", ""],
  ["no game", "HELLO battleship 2\nRULES 5 2-1\nSEAT 2\n"],
])(
  "a server that sends %s is waited for on the screen, and quit leaves at once",
  async (_, opening) => {
    const { player } = await joinFake(opening);
    await player.sees(WAITING);
    player.type(typed("quit"));
    expect(await player.exit).toBe(0);
  },
);

test("Ctrl-C right after a shot leaves at once, and nothing is drawn afterwards", async () => {
  const { server, player } = await onTurnIn(RACE);
  player.type(typed("B2"));
  await vi.waitUntil(() => server.heard.includes("FIRE"), { timeout: 30_000, interval: 5 });
  player.type(KEY.ctrlC);
  expect([await player.exit, player.isAlternate()]).toEqual([130, false]);
});

test("a host who quits when asked to play again says no", async () => {
  const host = play(["serve", "--play", "--port", "0", "--size", "5", "--fleet", "1"]);
  await host.sees("Waiting for Player 2 to join");
  const guest = play(joinLineOf(host));
  for (const player of [guest, host]) {
    await player.asks(ship(1));
    player.type(typed("A1"));
  }
  await host.asks(YOUR_SHOT);
  host.type(typed("A1"));
  await Promise.all([host.asks(AGAIN), guest.asks(AGAIN)]);
  host.type(typed("quit"));
  expect([await host.exit, await guest.exit]).toEqual([0, 0]);
  expect(guest.screen()).toContain("Player 1 wants no rematch");
});

test("a friend who gave up while the server was suspended takes no seat", async () => {
  const server = await startServer();
  const one = await join(server, 1);
  server.child.kill("SIGSTOP");
  const friend = await dial(server);
  await new Promise((resolve) => friend.socket.end(HELLO, resolve));
  friend.socket.destroy();
  server.child.kill("SIGCONT");
  await server.sees("it left before it had a seat");
  await join(server, 2);
  await one.sees(PROMPT);
});
