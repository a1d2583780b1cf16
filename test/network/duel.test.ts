// The duel and the floods, with real servers and clients on loopback.
import { describe, expect, test } from "vitest";
import { FLEET_1, FLEET_2, WATER } from "../support/fleets";
import { dial, fakeServer, HELLO, join, startServer } from "../support/network";
import { count, expectFailure, lines, start } from "../support/program";
import { AGAIN, play, ship, shot, typed, YOUR_SHOT } from "../support/terminal";

const SMALL = ["--size", "5", "--fleet", "2,1"];
const HELLOS = `${HELLO}HELLO battleship 2\n`;
const SEATED = "HELLO battleship 2\nRULES 5 2-1\nSEAT 1\n";

/** Both are placing. With `isBattle`, Player 1 is to fire. */
async function startDuel(isBattle) {
  const server = await startServer(["--duel"]);
  const one = await join(server, 1);
  const two = await join(server, 2);
  await Promise.all([one.sees(ship(1)), two.sees(ship(1))]);
  if (isBattle) {
    one.send(lines(FLEET_1));
    two.send(lines(FLEET_2));
    await one.sees(shot(1));
  }
  return { server, one, two };
}

async function dialBoth(server) {
  const one = await dial(server, HELLOS);
  await one.hears("SEAT 1");
  const two = await dial(server, HELLOS);
  await two.hears("PLACE");
  return [one, two];
}

test("on pipes, each gets their own prompts and both players' results, and all exit 0", async () => {
  const { server, one, two } = await startDuel();
  await expectFailure(
    start(["join", server.address]),
    `cannot join ${server.address}: the game is full`,
  );
  one.send(lines("9 9", "0 1", "undo", FLEET_1, FLEET_2[0], FLEET_2));
  two.send(lines(FLEET_2, WATER));
  expect(await Promise.all([server.exit, one.exit, two.exit])).toEqual([0, 0, 0]);
  expect(server.stderr + one.stderr + two.stderr).toBe("");
  for (const [seat, { stdout }] of [
    [1, one],
    [2, two],
  ]) {
    expect(stdout).toMatch(new RegExp(`^You are Player ${seat}\\.\n`));
    expect(stdout).not.toContain(shot(3 - seat));
    expect([count(stdout, "PLAYER 1 HIT"), count(stdout, "PLAYER 2 MISSED")]).toEqual([5, 4]);
    expect(stdout).toMatch(/PLAYER 1 WINS! YOU SUNK.*Final boards:.*0 @ O O O - .*0 - - - - X /s);
  }
});

test("on terminals, serve --play seats the host, the bell rings, and a rematch has the score", async () => {
  const host = play(["serve", "--play", "--port", "0", ...SMALL]);
  await host.sees("Waiting for Player 2 to join");
  const guest = play(/battleship (join \S+)/.exec(host.screen())[1].split(" "));
  await Promise.all([host.asks(ship(1)), guest.asks(ship(1))]);
  guest.type(typed("A1 down", "E5"));
  await guest.sees("Waiting for Player 1 to place");
  host.click(host.placeOf("C", "3"));
  host.type(typed("", "A5"));
  await host.asks(YOUR_SHOT);
  expect(count(host.rows().join(), "@")).toBe(3);
  expect(host.screen()).not.toMatch(/ENTER YOUR SHIPS|You are Player|fleet [|·]/);
  expect(guest.raw).not.toContain("\x07");
  for (const [cell, reply] of [
    ["A1", "C3"],
    ["B1", "D4"],
  ]) {
    host.type(typed(cell));
    await guest.until(
      () => guest.screen().includes(`${cell}: Player 1`) && guest.lastLine() === `${YOUR_SHOT} >`,
    );
    guest.type(typed(reply));
    await host.until(
      () => host.screen().includes(`${reply}: Player 2`) && host.lastLine() === `${YOUR_SHOT} >`,
    );
  }
  expect(count(guest.raw, "\x07")).toBe(2);
  host.type(typed("E5"));
  await Promise.all([host.sees(AGAIN), guest.sees(AGAIN)]);
  expect([host.rows()[2], guest.rows()[2]]).toEqual(["C-----C--X@-", "C--X@-C-----"]);
  expect(guest.screen()).toContain("Player 1 wins! All of your ships are sunk.");
  for (const player of [host, guest]) player.type(typed("y"));
  await guest.asks(ship(1));
  expect(guest.screen()).toContain("Player 1 leads 1-0");
  await host.sees("You lead 1-0");
  expect(host.frames.join()).not.toMatch(/player 1/i);
  expect(guest.frames.join()).not.toMatch(/player 2/i);
});

test("a player who wants a rematch is told that the other does not, and all exit 0", async () => {
  const server = await startServer(["--size", "5", "--fleet", "1"]);
  const one = play(["join", server.address]);
  await one.sees("Waiting for Player 2 to join");
  const two = await join(server, 2);
  await one.asks(ship(1));
  one.type(typed("A1"));
  await one.sees("Waiting for Player 2 to place");
  two.send(lines("B2"));
  await one.asks(YOUR_SHOT);
  one.type(typed("B2"));
  expect(await Promise.all([server.exit, one.exit, two.exit])).toEqual([0, 0, 0]);
  expect(one.screen()).toMatch(/You win!.*battleship: Player 2 wants no rematch/s);
});

test("a host who wants no rematch ends the duel well for the guest", async () => {
  const host = play(["serve", "--play", "--port", "0", "--size", "5", "--fleet", "1"]);
  await host.sees("Waiting for Player 2 to join");
  const guest = play(/battleship (join \S+)/.exec(host.screen())[1].split(" "));
  await Promise.all([host.asks(ship(1)), guest.asks(ship(1))]);
  for (const player of [host, guest]) player.type(typed("A1"));
  await host.asks(YOUR_SHOT);
  host.type(typed("A1"));
  await guest.sees(AGAIN);
  host.type(typed("n"));
  expect(await Promise.all([host.exit, guest.exit])).toEqual([0, 0]);
  expect(guest.screen()).toContain("Player 1 wants no rematch");
});

describe("the server", () => {
  test("sends and logs the same bytes whatever the unhit ship cells are", async () => {
    const played = ["FLEET A1-A3 C1-C2 E5", "FLEET A1-C1 E1-E2 E5"].map(async (fleet) => {
      const server = await startServer(["--size", "5", "--fleet", "3,2,1"]);
      const [one, two] = await dialBoth(server);
      one.socket.write("FLEET A1-A3 C1-C2 E5\n");
      await server.sees("Player 1 sent");
      two.socket.write(`${fleet} B2\n${fleet.toLowerCase()}\n${fleet}\n`);
      await one.hears("BEGIN");
      for (const cell of ["A1", "D4", "E5"]) {
        one.socket.write(`FIRE ${cell}\n`);
        await two.hears(`SHOT 1 ${cell}`);
        two.socket.write(`FIRE ${cell}\n`);
        await one.hears(`SHOT 2 ${cell}`);
      }
      await server.sees("Player 2 fired at E5");
      return [one.heard, server.stdout.replace(/127.0.0.1:\d+/g, "")];
    });
    const [first, second] = await Promise.all(played);
    expect(first).toEqual(second);
    expect(first[0]).toContain("SHOT 1 E5 SUNK 3 E5\n");
    expect(first[1]).toContain("Player 1 sent: FIRE D4");
  });

  test("checks every fleet and shot again", async () => {
    const [one, two] = await dialBoth(await startServer([...SMALL, "--apart"]));
    const bad = [
      "A1-A2",
      "A1-A3 E5",
      "A1-A2 A2",
      "A1-A2 B3",
      "A5-A6 E1",
      "A1-B2 E5",
      "A1-A2 E5 C3",
    ];
    one.socket.write(
      lines(
        bad.map((ships) => `FLEET ${ships}`),
        "FIRE A1",
        "FLEET A1-A2 E5",
        "FLEET B1-B2 E5",
      ),
    );
    const refusals = `${"REFUSED invalid\n".repeat(bad.length)}${"REFUSED out-of-turn\n".repeat(2)}`;
    await one.hears(`PLACE\n${refusals}`);
    two.socket.write("FLEET A1-A2 E5\nFIRE A1\n");
    await two.hears("BEGIN\nREFUSED out-of-turn\n");
    one.socket.write("FIRE F1\nFLEET B1-B2 E5\nFIRE C3\n");
    await two.hears("SHOT 1 C3 MISS");
    two.socket.write("FIRE A1\n");
    await one.hears("BEGIN\nREFUSED invalid\nREFUSED invalid\nSHOT 1 C3 MISS\nSHOT 2 A1 HIT\n");
    one.socket.write("FIRE C3\n");
    await one.hears("REFUSED repeated");
  });

  test("lets the other player begin a rematch", async () => {
    const [one, two] = await dialBoth(await startServer(["--size", "5", "--fleet", "1"]));
    for (const { socket } of [one, two]) socket.write("FLEET A1\n");
    await one.hears("BEGIN");
    one.socket.write("FIRE A1\n");
    await two.hears("REVEAL");
    for (const { socket } of [one, two]) socket.write("AGAIN\n");
    await one.hears("REVEAL A1\nPLACE");
    for (const { socket } of [one, two]) socket.write("FLEET B2\n");
    await one.hears("REVEAL A1\nPLACE\nBEGIN\n");
    one.socket.write("FIRE C3\n");
    await one.hears("REVEAL A1\nPLACE\nBEGIN\nREFUSED out-of-turn\n");
    two.socket.write("FIRE C3\n");
    await one.hears("SHOT 2 C3 MISS");
  });

  test("tells a client that knows only the race its version, and gives it no seat", async () => {
    const server = await startServer(["--classic"]);
    const old = await dial(server, HELLO);
    await old.hears("\n");
    await join(server, 1);
    old.socket.end();
    await server.sees("protocol version 1");
    expect(old.heard).toBe("HELLO battleship 2\n");
  });

  test("frees the seat of a player who leaves before the duel", async () => {
    const server = await startServer(["--duel"]);
    (await join(server, 1)).child.kill("SIGKILL");
    await server.sees("Player 1 left");
    expect((await join(server, 1)).stdout).toContain("You are Player 1.");
  });
});

describe.each([
  ["placing", false],
  ["firing", true],
])("while %s", (_, isBattle) => {
  test.each([
    ["one", "two", 1],
    ["two", "one", 2],
  ])("player %s leaves, and ends it for all", async (leaver, other, seat) => {
    const duel = await startDuel(isBattle);
    duel[leaver].child.kill("SIGKILL");
    await expectFailure(duel[other], `Player ${seat} left the game, or lost their connection`);
    await expectFailure(duel.server, `Player ${seat} left the game, or lost their connection`);
  });

  test.each([
    ["SIGKILL", "lost the connection to the server at @"],
    ["SIGTERM", "the server at @ shut down"],
  ])("the server gets %s, and both are told", async (signal, message) => {
    const { server, one, two } = await startDuel(isBattle);
    server.child.kill(signal);
    for (const client of [one, two])
      await expectFailure(client, message.replace("@", server.address));
  });
});

describe("a server that is not to be trusted", () => {
  test.each(["RULES 16 2", "RULES 5 6", "RULES 10 7", "RULES 5 5-5-5-5 apart"])(
    "%s is refused",
    async (rules) => {
      const { address } = await fakeServer((socket) =>
        socket.write(`HELLO battleship 2\n${rules}\nSEAT 1\n`),
      );
      await expectFailure(
        start(["join", address]),
        `cannot join ${address}: its rules are past this program's limits`,
      );
    },
  );

  test.each([
    "SHOT 2 A1 HIT",
    "SHOT 1 B2 HIT",
    "SHOT 1 A1 SUNK 1 A1-A2",
    "SHOT 1 A1 SUNK 3 A1",
    "SHOT 1 A1 MISS\nSHOT 2 A1 MISS",
    "REVEAL A1-A2 E5",
  ])("%j cannot answer a shot at A1", async (reply) => {
    const { address } = await fakeServer((socket) => {
      socket.write(`${SEATED}PLACE\n`);
      socket.on("data", (bytes) => {
        if (bytes.includes("FLEET")) socket.write("BEGIN\n");
        if (bytes.includes("FIRE")) socket.write(`${reply}\n`);
      });
    });
    const client = start(["join", address]);
    client.send(lines("A1 across", "E5", "A1"));
    await expectFailure(client, `the server at ${address} broke the protocol`);
  });

  const WON = "SHOT 1 A1 SUNK 1 A1";
  const LOST = "SHOT 1 A1 MISS\nSHOT 2 E5 SUNK 1 E5";
  test.each([
    [WON, "A1", 0],
    [WON, "B2", 1],
    [WON, "A1 B2", 1],
    [LOST, "B2", 0],
    [LOST, "A1", 1],
  ])("with one ship each, after %j, REVEAL %s exits %i", async (shots, ships, status) => {
    const { address } = await fakeServer((socket) => {
      socket.write("HELLO battleship 2\nRULES 5 1\nSEAT 1\nPLACE\n");
      socket.on("data", (bytes) => {
        if (bytes.includes("FLEET")) socket.write("BEGIN\n");
        if (bytes.includes("FIRE")) socket.write(`${shots}\nREVEAL ${ships}\n`);
      });
    });
    const client = start(["join", address]);
    client.send(lines("E5", "A1"));
    expect(await client.exit).toBe(status);
  });

  test.each([`${HELLO}SEAT 1\n`, SEATED, `${SEATED}PLACE\n`])(
    "endless shots after %j break the protocol",
    async (opening) => {
      const { address } = await fakeServer((socket) => {
        const flood = () =>
          socket.write("SHOT 2 B3 HIT\n".repeat(10_000), (error) => error || flood());
        socket.write(opening, flood);
      });
      await expectFailure(start(["join", address]), `the server at ${address} broke the protocol`);
    },
  );
});

test.each([
  ["race", [], HELLO],
  ["duel", ["--duel"], HELLOS],
])("in the %s, a player who floods is dropped, and the log stays small", async (_, args, hello) => {
  const server = await startServer(args);
  const one = await join(server, 1);
  const { socket } = await dial(server, hello);
  const flood = () => socket.write("\n".repeat(65_536), (error) => error || flood());
  flood();
  await expectFailure(one, "Player 2 left the game, or lost their connection");
  await expectFailure(server, "Player 2 left the game, or lost their connection");
  expect(server.stdout).toContain("dropped: over 1000 refused lines");
  expect(server.stdout.length).toBeLessThan(100_000);
});
