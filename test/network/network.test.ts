// Real server and client processes: a whole match, and each fault.
import { describe, expect, test } from "vitest";
import { invitationsTo } from "../../src/network/address";
import { parseOptions } from "../../src/options/parse";
import { cellNames } from "../support/fleets";
import { dial, fakeServer, HELLO, join, PROMPT, startMatch, startServer } from "../support/network";
import { count, expectFailure, lines, preload, start } from "../support/program";
import { KEY, play, typed } from "../support/terminal";

const CELLS = cellNames("ABCDE", 5);
const cellsOf = (seat) => CELLS.filter((_, turn) => turn % 2 === seat - 1);
const shotsIn = (text) => text.match(/^Player \d fired at \w\d: (HIT!|MISS\.)$/gm);
const CONTROL = /[^\P{Cc}\n]/u;

async function finishMatch({ server, one, two }) {
  one.send(lines(cellsOf(1)));
  two.send(lines(cellsOf(2)));
  expect(await Promise.all([server.exit, one.exit, two.exit])).toEqual([0, 0, 0]);
  expect(server.stderr + one.stderr + two.stderr).toBe("");
}

describe("a match", () => {
  test("alternates to the seventh hit, and all three processes end by themselves", async () => {
    const match = await startMatch();
    const { server, one, two } = match;
    await finishMatch(match);

    const shots = shotsIn(one.stdout);
    expect(shotsIn(two.stdout)).toEqual(shots);
    expect(shots.map((line) => line.split(":")[0])).toEqual(
      shots.map((_, turn) => `Player ${(turn % 2) + 1} fired at ${CELLS[turn]}`),
    );
    const hits = shots.filter((line) => line.endsWith("HIT!"));
    expect([hits.length, hits.at(-1)]).toEqual([7, shots.at(-1)]);
    const points = count(hits.join(), "Player 1");
    const ending = `Final score: Player 1: ${points}, Player 2: ${7 - points}\n`;
    for (const { stdout } of [one, two]) {
      expect(stdout).toMatch(new RegExp(`${ending}Player ${points > 3 ? 1 : 2} wins!\n$`));
    }
    expect(one.stdout).toMatch(
      /^You are Player 1\.\nWaiting for Player 2 to join...\n {2}1 2 3 4 5 \n/,
    );
    expect(one.stdout).toContain(`E - - - - - \nScore: Player 1: 0, Player 2: 0\n${PROMPT}\n`);
    expect(two.stdout).toMatch(/^You are Player 2\.\nWaiting for Player 1...\n/);
    expect(server.stdout).toMatch(
      /^Listening on (\S+)\nTo play: battleship join \1\nConnection from.*sent: FIRE A1.*2 disconnected.*shutting down/s,
    );
  });

  test("a bad entry is not sent, and a repeated one costs nothing", async () => {
    const { server, one, two } = await startMatch();
    const bad = ["", "F1", "A0", "A6", "A10", "A 1", "1A", "A1,", "A01", "A1 B2", "\x1b[2J"];
    one.send(lines(bad, " \tb3 "));
    two.send(lines("B3", "B4"));
    await Promise.all([one, two, server].map((program) => program.sees("fired at B4")));
    expect(count(one.stdout, "Invalid entry. Type a letter A to E")).toBe(bad.length);
    expect(two.stdout).toContain(`B3 was already fired on. Choose another target.\n${PROMPT}`);
    expect(server.stdout.match(/(?<=sent: ).*/g)).toEqual(["FIRE B3", "FIRE B3", "FIRE B4"]);
  });

  test("the server checks everything again, however TCP cuts it", async () => {
    const server = await startServer();
    const one = await dial(server, `${HELLO}FIRE E5\n`);
    await one.hears("SEAT 1\nREFUSED out-of-turn\n");
    const two = await dial(server, `${HELLO}FIRE E4\n`);
    await two.hears("REFUSED out-of-turn\n");
    one.socket.write("FIRE F9\nFIRE \x1b[2J\x9b\nFIRE A1\nFIRE A2\nFI");
    await two.hears("TURN 2");
    two.socket.write("FIRE A1\r\nFIRE B1\n");
    await one.hears("SHOT 2 B1");
    one.socket.write("RE C1\n");
    await server.sees("fired at C1");
    expect(server.stdout.match(/(?<=fired at )\w+/g)).toEqual(["A1", "B1", "C1"]);
    expect(count(one.heard, "REFUSED invalid\n")).toBe(2);
    await two.hears("REFUSED repeated\n");
    expect(server.stdout).not.toMatch(CONTROL);
  });
});

describe("leaving", () => {
  test.each([
    ["on turn", "one", "two", 1],
    ["waiting", "two", "one", 2],
  ])("a player who is %s ends the match for all", async (_, leaver, other, seat) => {
    const match = await startMatch();
    match[leaver].child.kill("SIGKILL");
    await expectFailure(match[other], `Player ${seat} left the game, or lost their connection`);
    await expectFailure(match.server, `Player ${seat} left the game, or lost their connection`);
  });

  test("so does a script that runs out", async () => {
    const { one, two } = await startMatch();
    one.child.stdin.end();
    await expectFailure(one, "input ended while waiting for Player 1 to fire");
    await expectFailure(two, "Player 1 left the game, or lost their connection");
  });

  test("both players hear that the server died", async () => {
    const { server, one, two } = await startMatch();
    server.child.kill("SIGKILL");
    for (const client of [one, two]) {
      await expectFailure(client, `lost the connection to the server at ${server.address}`);
    }
  });

  test("a server that is stopped says goodbye and logs it", async () => {
    const { server, one } = await startMatch();
    server.child.kill("SIGTERM");
    await expectFailure(one, `the server at ${server.address} shut down`);
    expect(await server.exit).toBe(143);
    expect(server.stdout).toMatch(/Server shutting down\n$/);
  });

  test("before the match, the seat is free again", async () => {
    const server = await startServer();
    (await join(server, 1)).child.kill("SIGKILL");
    await server.sees("Player 1 left");
    await finishMatch({ server, one: await join(server, 1), two: await join(server, 2) });
  });
});

describe("at the door", () => {
  test("a third player is turned away, and the match goes on", async () => {
    const match = await startMatch();
    const { address } = match.server;
    await expectFailure(start(["join", address]), `cannot join ${address}: the game is full`);
    await finishMatch(match);
  });

  test.each([
    ["silence", "", "no hello within 5 s"],
    ["an HTTP request", "GET / HTTP/1.1\r\nHost: x\r\n\r\n", "not a Battleship client"],
    ["binary", Buffer.from([0x16, 3, 1, 0, 0xff, 0x1b, 10]), "not a Battleship client"],
    ["an endless line", "A".repeat(100_000), "a line longer than 1 KiB"],
    ["another version", "HELLO battleship 2\n", "protocol version 2"],
  ])("%s is dropped and takes no seat", async (_, text, reason) => {
    const server = await startServer();
    const stranger = await dial(server, text);
    const one = await join(server, 1);
    await stranger.closed;
    await server.sees(reason);
    await finishMatch({ server, one, two: await join(server, 2) });
  });

  test("a crowd of silent connections is capped, and keeps nobody out", async () => {
    const server = await startServer();
    for (let opened = 0; opened < 40; opened++) await dial(server);
    await server.sees("too many connections are waiting", 8);
    await finishMatch({ server, one: await join(server, 1), two: await join(server, 2) });
  });
});

describe("addresses", () => {
  test("an IPv6 address loses its brackets", () => {
    expect(parseOptions(["join", "[::1]:80"])).toMatchObject({ host: "::1", port: 80 });
    expect(parseOptions(["serve", "--host", "[::1]"]).host).toBe("::1");
  });

  test("the command to pass on has the LAN address only if the server listens there", () => {
    const interfaces = () => ({
      lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
      wifi: [{ family: "IPv4", internal: false, address: "192.0.2.7" }],
    });
    const command = (host) => invitationsTo({ host, port: 80 }, interfaces);
    expect(["0.0.0.0", "127.0.0.1", "::1"].flatMap(command)).toEqual([
      { command: "battleship join 192.0.2.7:80" },
      { command: "battleship join 127.0.0.1:80" },
      { command: 'battleship join "[::1]:80"' },
    ]);
  });

  const ADAPTERS = {
    lo: ["127.0.0.1"],
    docker0: ["198.51.100.1"],
    vboxnet0: ["203.0.113.1", "203.0.113.2"],
    tun0: ["198.51.100.9"],
    wlan0: ["2001:db8::1", "192.0.2.7"],
  };
  const env = { NODE_OPTIONS: preload("adapters").join(" "), ADAPTERS: JSON.stringify(ADAPTERS) };
  const SERVE = ["serve", "--host", "0.0.0.0", "--port", "0"];
  const invitationsIn = (text) => text.match(/\w+: battleship join [\d.]+/g);
  const ALL = [
    "docker0: battleship join 198.51.100.1",
    "vboxnet0: battleship join 203.0.113.1",
    "vboxnet0: battleship join 203.0.113.2",
    "tun0: battleship join 198.51.100.9",
    "wlan0: battleship join 192.0.2.7",
  ];

  test("with several, the server's log has each with its adapter", async () => {
    const server = start(SERVE, [], env);
    await server.sees("wlan0");
    expect(invitationsIn(server.stdout)).toEqual(ALL);
  });

  test.each([[[]], [["--duel"]]])("so has the screen of a host of %j", async (flags) => {
    const host = play([...SERVE, "--play", ...flags], { env });
    await host.sees("Waiting for Player 2 to join");
    expect(invitationsIn(host.screen())).toEqual(ALL);
    start(["join", `127.0.0.1:${/:(\d+)$/m.exec(host.screen())[1]}`]);
    await host.until(() => host.lastLine().endsWith(": >"));
  });

  test("a port in use", async () => {
    const { port, address } = await fakeServer(() => {});
    const server = start(["serve", "--port", `${port}`]);
    await expectFailure(server, `cannot listen on ${address}: the port is already in use`);
  });

  test("nobody listening", async () => {
    const { address, close } = await fakeServer(() => {});
    await close();
    const cause = "connection refused, nobody is listening there";
    await expectFailure(start(["join", address]), `cannot join ${address}: ${cause}`);
  });

  test.each([
    [["join", "nowhere.invalid"], "join"],
    [["serve", "--host", "nowhere.invalid"], "listen on"],
  ])("an unknown host for %j", async (args, action) => {
    const program = start(args, preload("unknown-host"));
    await expectFailure(program, `cannot ${action} nowhere.invalid:4545: unknown host`);
  });

  test.each([
    [
      "HELLO battleship 3\n",
      "cannot join @: the server has protocol version 3, this program 1 and 2",
    ],
    ["SSH-2.0-\x1b[2J\r\n", "cannot join @: that is not a Battleship server"],
    ["", "cannot join @: no answer within 5 s"],
    ["x".repeat(2000), "cannot join @: a line longer than 1 KiB"],
    [`${HELLO}SEAT 1\nSHOT 1 \x1b]0;x\x07 HIT\n`, "the server at @ broke the protocol"],
  ])("a server that answers wrongly (%#)", async (answer, message) => {
    const { address } = await fakeServer((socket) => socket.write(answer));
    const client = start(["join", address]);
    await expectFailure(client, message.replace("@", address));
    expect(client.stdout).not.toMatch(CONTROL);
  });
});

describe("on a terminal", () => {
  /** Player 1 is at the prompt on a terminal, and Player 2 is waiting on a pipe. */
  async function startTerminalMatch() {
    const server = await startServer();
    const one = play(["join", server.address]);
    await one.sees("You are Player 1.");
    await one.sees("Waiting for Player 2 to join");
    const two = await join(server, 2);
    await one.asks(PROMPT);
    return { server, one, two };
  }

  test("arrows aim, typing out of turn is discarded, and the result stays", async () => {
    const { server, one, two } = await startTerminalMatch();
    one.type(KEY.left);
    await one.asks(PROMPT, "A1");
    expect(one.screen()).toMatch(/Hit more of.*7 of 7 ships remain.*X your hit +\* Player 2's/s);
    one.type(`${typed("", "E5")}E4`);
    await one.sees("Waiting for Player 2...");
    two.send(lines(cellsOf(2)));
    for (const [turn, cell] of cellsOf(1).slice(1).entries()) {
      const isDue = () => one.screen().includes(`Player 2 fired at ${cellsOf(2)[turn]}`);
      await one.until(() => !one.isAlternate() || (isDue() && one.lastLine() === `${PROMPT} >`));
      if (one.isAlternate()) one.type(typed(cell));
    }
    expect(await Promise.all([one.exit, two.exit, server.exit])).toEqual([0, 0, 0]);
    const points = /Final score: Player 1: (\d), Player 2: (\d)/
      .exec(two.stdout)
      .slice(1)
      .map(Number);
    expect(["X", "*"].map((sign) => count(one.rows().join(), sign))).toEqual(points);
    expect(shotsIn(two.stdout)[2]).toContain("Player 1 fired at A3");
  });

  test("the score and the last page speak to the winner and to the loser as you", async () => {
    const server = await startServer();
    const one = play(["join", server.address]);
    await one.sees("Waiting for Player 2 to join");
    expect(one.screen()).not.toMatch(/turn/);
    const players = [one, play(["join", server.address])];
    for (const [turn, cell] of CELLS.entries()) {
      const player = players[turn % 2];
      const isDue = () => turn === 0 || player.screen().includes(`fired at ${CELLS[turn - 1]}`);
      const isOver = () => player.everything().includes("hits to");
      await player.until(() => isOver() || (isDue() && player.lastLine() === `${PROMPT} >`));
      if (isOver()) break;
      player.type(typed(cell));
    }
    await Promise.all([server, ...players].map(({ exit }) => exit));
    const winner = Number(/Player (\d) wins/.exec(server.stdout)[1]);
    expect(players[winner - 1].screen()).toMatch(
      /You win! +Final score \d-\d.*You fired.*You win by/s,
    );
    expect(players[2 - winner].screen()).toMatch(
      new RegExp(`You lose +Final score .*You lose. Player ${winner} wins by`, "s"),
    );
  });

  test("menu is said not to be available, on a player's turn and while they wait", async () => {
    const { one } = await startTerminalMatch();
    one.type(typed("menu"));
    await one.sees('"menu" is not available now.');
    one.type(typed("A1"));
    await one.sees("Waiting for Player 2...");
    one.type(typed("undo"));
    await one.sees('"undo" is not available now.');
  });

  test.each([
    ["1a", "the letter comes first"],
    ["f1", "off the edge"],
    ["a 1", "write one letter and one digit"],
  ])("the target %j is explained", async (answer, why) => {
    const { one } = await startTerminalMatch();
    one.type(typed(answer));
    await one.sees(`"${answer}": ${why}`);
  });

  test.each([[[]], [["--plain"]]])(
    "with %j, quit leaves while the other player is awaited",
    async (flags) => {
      const server = await startServer();
      const one = await join(server, 1);
      const two = play(["join", server.address, ...flags]);
      await two.sees("Waiting for Player 1...");
      two.type(`${typed("B3", "iraq")}Qui`);
      await two.sees("Qui");
      two.type(typed("t", "y"));
      expect([await two.exit, await one.exit, one.stderr]).toEqual([
        0,
        1,
        "battleship: Player 2 left the game, or lost their connection\n",
      ]);
    },
  );

  test.each([
    [[], [], "A target is two characters"],
    [[], ["--plain"], "A target is two characters"],
    [["--duel"], [], "takes back the last ship"],
  ])("at serve %j, join %j has help while it waits", async (game, flags, help) => {
    const server = await startServer(game);
    const one = play(["join", server.address, ...flags]);
    await one.sees("Waiting for Player 2 to join");
    one.type(typed("help"));
    await one.sees(help);
    await join(server, 2);
    await one.sees(game.length > 0 ? "Enter ship 1" : PROMPT);
  });

  test("that help scrolls in a small window, and Enter leaves it", async () => {
    const one = play(["join", (await startServer()).address], { rows: 10 });
    await one.sees("Waiting for Player 2 to join");
    one.type(typed("?"));
    await one.sees("more below");
    one.type(KEY.end);
    await one.sees("leaves the game");
    one.type("\r");
    await one.sees("7 of 7 ships remain");
  });

  test.each([[[]], [["--duel"]]])("a host who quits %j is a player who left", async (flags) => {
    const host = play(["serve", "--play", "--port", "0", ...flags]);
    await host.sees("Waiting for Player 2 to join");
    const guest = start(/battleship (join \S+)/.exec(host.screen())[1].split(" "));
    await host.until(() => host.lastLine().endsWith(": >"));
    host.type(typed("quit", "y"));
    expect(await host.exit).toBe(0);
    await expectFailure(guest, "Player 1 left the game, or lost their connection");
  });

  test("--plain discards it too", async () => {
    const server = await startServer();
    const one = play(["join", server.address, "--plain"]);
    await one.sees("Waiting for Player 2 to join");
    one.type(typed("E5"));
    await one.sees("E5");
    await join(server, 2);
    await one.sees(PROMPT);
    one.type(typed("A1"));
    await server.sees("fired at");
    expect(server.stdout.match(/(?<=sent: ).*/g)).toEqual(["FIRE A1"]);
  });

  test("a player at the prompt is told that the other left", async () => {
    const { one, two } = await startTerminalMatch();
    two.child.kill("SIGKILL");
    expect(await one.exit).toBe(1);
    expect([one.isAlternate(), one.isCursorShown()]).toEqual([false, true]);
    expect(one.screen()).toBe("battleship: Player 2 left the game, or lost their connection");
  });

  test.each([
    ["ctrlC", 130],
    ["ctrlD", 1],
  ])("%s works while waiting", async (key, status) => {
    const one = play(["join", (await startServer()).address]);
    await one.sees("Waiting for Player 2");
    one.type(KEY[key]);
    expect(await one.exit).toBe(status);
    expect([one.isAlternate(), one.isCursorShown()]).toEqual([false, true]);
  });
});
