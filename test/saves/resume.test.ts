// Saving and `battleship resume`, with the real program and real files.
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { alternate, FLEET_1, FLEET_2, WATER } from "../support/fleets";
import { count, GAME, preload, run, sample, tempFolder } from "../support/program";
import { AGAIN, begin, KEY, PLACE_BOTH, play, ship, shot, typed } from "../support/terminal";

const folderOf = ({ env }) => join(env.XDG_STATE_HOME, "battleship");
const filesIn = (state) => (fs.existsSync(folderOf(state)) ? fs.readdirSync(folderOf(state)) : []);

/** A state folder with these files, each an hour older than the one before. */
function stateWith(files) {
  const state = { env: { XDG_STATE_HOME: tempFolder() } };
  fs.mkdirSync(folderOf(state));
  for (const [age, [name, text]] of Object.entries(files).entries()) {
    const path = join(folderOf(state), name);
    const time = Date.now() / 1000 - age * 3600;
    fs.writeFileSync(path, text);
    fs.utimesSync(path, time, time);
  }
  return state;
}

test("a game that is killed in mid-battle is finished after resume, and its file then goes", async () => {
  const shots = alternate(FLEET_2, WATER);
  const game = await begin();
  expect(filesIn(game.sameState)).toEqual([]);
  game.type(PLACE_BOTH + typed(shots.slice(0, 3)));
  await game.sees("1 3: PLAYER 1 HIT");
  process.kill(-game.pid, "SIGKILL");
  const [file, ...others] = filesIn(game.sameState);
  expect([fs.statSync(join(folderOf(game.sameState), file)).mode & 0o777, others]).toEqual([
    0o600,
    [],
  ]);

  const again = play(["resume"], game.sameState);
  await again.asks(shot(2));
  expect(again.screen()).toMatch(/0 1: PLAYER 2 MISSED! +1 3: PLAYER 1 HIT PLAYER 2's SHIP!/);
  again.type(typed(shots.slice(3)));
  await again.sees(AGAIN);
  expect(again.rows()[0]).toBe("0@OOO-0----X");
  again.type(typed("n"));
  expect([await again.exit, filesIn(game.sameState)]).toEqual([0, []]);
});

test("a save takes the old file's place whole, and never writes into it", async () => {
  const state = stateWith({ "a.txt": sample("classic-salvo-computer") });
  const path = join(folderOf(state), "a.txt");
  const oldFile = fs.openSync(path, "r");
  const game = play(["resume"], state);
  await game.sees("shot 3 of 4");
  game.type(typed("J3"));
  await game.sees("shot 4 of 4");
  expect(fs.readFileSync(path, "utf8")).toContain("shot 1 J3");
  expect(fs.readFileSync(oldFile, "utf8")).toBe(sample("classic-salvo-computer"));
  fs.closeSync(oldFile);
});

test("a new game mentions an unfinished one, and has a file of its own", async () => {
  const state = stateWith({ "old.txt": sample("homework-placing") });
  const game = await begin([], state);
  expect(game.screen()).toMatch(/unfinished.*battleship.*resume/s);
  game.type(typed("0 0"));
  await game.asks(ship(2));
  game.type(KEY.ctrlC);
  expect(await game.exit).toBe(130);
  expect(game.screen()).toBe("battleship: the game is saved; to go on: battleship resume");
  expect(filesIn(state)).toHaveLength(2);
});

test("the hint has the command that works in a checkout, on a line of its own", async () => {
  const game = await begin([], { env: { npm_lifecycle_event: "start" } });
  game.type(typed("0 0") + KEY.ctrlD);
  expect(await game.exit).toBe(1);
  expect(game.screen().split("\n")).toEqual([
    "battleship: input ended while waiting for Player 1 to place ship 2",
    "battleship: the game is saved; to go on: npm start -- resume",
  ]);
});

test.each([
  ["start", "npm start -- resume"],
  ["npx", "npx battleship resume"],
])("under %s, the tip and the hint both say %s", async (npm_lifecycle_event, command) => {
  const { env } = stateWith({ "a.txt": sample("homework-placing") });
  const game = await begin([], { cols: 120, rows: 40, env: { ...env, npm_lifecycle_event } });
  const tip = game
    .screen()
    .split("\n")
    .map((line) => line.slice(game.find("Type menu").x));
  expect(tip.join(" ")).toContain(`or run ${command}.`);
  game.type(typed("0 0", "quit"));
  await game.exit;
  expect(game.screen()).toContain(`to go on: ${command}`);
});

test("a fleet that was being placed is shown only after its owner is called", async () => {
  const game = play(["resume"], stateWith({ "a.txt": sample("homework-placing") }));
  await game.sees("Player 2's fleet is behind this curtain. Player 1, look away.");
  expect(game.raw).not.toContain("@");
  game.type(" ");
  await game.asks(ship(3));
  expect(game.rows().slice(0, 2)).toEqual(["0----@", "1---@-"]);
});

test("several games are listed newest first, past a bad file, and one can be deleted", async () => {
  const state = stateWith({
    "b.txt": sample("classic-salvo-computer"),
    "a.txt": sample("homework-placing"),
    "c.txt": sample("house-rules-rematch"),
    "bad.txt": "battleship saved game 1\n",
  });
  const list = play(["resume"], { ...state, cols: 120 });
  await list.sees("Delete a game");
  expect(list.everything()).toMatch(
    /bad.txt: it is cut short.*Ann v Computer \(hard\) +12 shots +10x10 classic, salvo.*7 placed/s,
  );
  list.type(`${KEY.up}\r${KEY.up}${KEY.up}\r${KEY.down}\r`);
  await list.sees("Your turn, shot 3 of 4");
  expect(filesIn(state)).toEqual(["b.txt", "bad.txt", "c.txt"]);
});

describe("a slip of the finger deletes no game", () => {
  async function listOfThree() {
    const text = sample("homework-placing");
    const state = stateWith({ "a.txt": text, "b.txt": text, "c.txt": text });
    const list = play(["resume"], state);
    await list.sees("Delete a game");
    return { list, state };
  }

  test("a doubled Enter", async () => {
    const { list, state } = await listOfThree();
    await list.press(`${KEY.up}\r\r`);
    expect(list.screen()).toContain("Go on with which game?");
    expect(filesIn(state)).toHaveLength(3);
  });

  test("the page looks like no other, names the deleted game, and a doubled Enter opens none", async () => {
    const { list, state } = await listOfThree();
    const barOf = () => list.cellAt({ x: 0, y: 0 }).getBgColor();
    const usual = barOf();
    await list.press(`${KEY.up}\r`);
    expect(barOf()).not.toBe(usual);
    expect(list.screen().split("\n")[0].trim()).toBe("Delete a game for good");
    const deleted = /Deleted: Today [\d:]+ +Player 1 v Player 2 +7 placed/;
    for (const keys of [`${KEY.up}\r`, "\r", "\r"]) {
      await list.press(keys);
      expect(list.screen()).toMatch(deleted);
    }
    expect([list.screen().includes("Go on with which"), filesIn(state).length]).toEqual([true, 2]);
    await list.press(`\r${KEY.up}\r`.repeat(2));
    expect(list.screen()).toMatch(/Deleted: .*No saved game is left/s);
  });

  test("a double click that slips onto the row above", async () => {
    const { list, state } = await listOfThree();
    const { x, y } = list.find("Delete a game");
    list.doubleClick({ x, y }, { x: x + 1, y: y - 1 });
    await list.sees("Delete which game?");
    list.type(KEY.ctrlD);
    await list.exit;
    expect(filesIn(state)).toHaveLength(3);
  });

  test("a double click on the game to delete starts no other", async () => {
    const { list, state } = await listOfThree();
    await list.clickOn("Delete a game");
    list.doubleClick({ x: 30, y: list.find("None of them").y - 3 });
    await list.sees("Go on with which game?");
    list.type(KEY.esc);
    expect([await list.exit, filesIn(state)]).toEqual([0, ["b.txt", "c.txt"]]);
  });
});

test("the list is a table with a margin, which shortens the names before the rules", async () => {
  const named = (text) => text.replace(/^names .*/m, "names Alexandria,Bartholomew");
  const seaBattle = "--size 10 --fleet 4,3,3,2,2,2,1,1,1,1 --again --apart";
  const state = stateWith({
    "a.txt": sample("homework-placing"),
    "b.txt": named(sample("classic-salvo-computer")),
    "c.txt": named(WON),
    "d.txt": ALMOST_WON.replace("--size 5 --fleet 1", seaBattle).replace(
      /^ship.*/ms,
      "ship 1 A1-A4\nend\n",
    ),
  });
  for (const [n, name] of filesIn(state).entries()) {
    fs.utimesSync(join(folderOf(state), name), new Date(), new Date(`2020-03-04T15:06:0${n}Z`));
  }
  const list = play(["resume"], { env: { ...state.env, TZ: "UTC" }, cols: 86 });
  await list.sees("Delete a game");
  expect(list.screen().match(/^.*2020.*/gm)).toMatchInlineSnapshot(`
    [
      "  >   Mar 4, 2020 15:06:03  Ann v Bo              1 placed       Sea Battle",
      "      Mar 4, 2020 15:06:01  Alexa~ v Barth~       12 shots       10x10 classic, salvo",
      "      Mar 4, 2020 15:06:00  Player 1 v Player 2   7 placed       5x5 small ships",
      "      Mar 4, 2020 15:06:02  Alexa~ v Barth~, 1-0  between games  5x5 ships 1",
    ]
  `);
  await list.resize(120, 24);
  expect(list.screen()).toContain("Alexandria v Bartholomew (hard)");
});

test("--plain saves too, and a pipe never does", async () => {
  const game = await begin(["--plain"]);
  game.type(typed(FLEET_1));
  await game.sees("PLAYER 2, ENTER");
  expect(filesIn(game.sameState)).toHaveLength(1);
  const state = stateWith({});
  run([], GAME.slice(0, 50), state);
  expect(filesIn(state)).toEqual([]);
});

test("if saving fails, the game says so once and goes on", async () => {
  const notAFolder = join(tempFolder(), "file");
  fs.writeFileSync(notAFolder, "");
  const game = await begin([], { env: { XDG_STATE_HOME: notAFolder } });
  game.type(typed(FLEET_1[0]));
  await game.sees("This game is not being saved");
  game.type(typed(FLEET_1.slice(1), "", FLEET_2, "", "0 4"));
  await game.asks(shot(2));
  expect(game.screen()).not.toContain("saved");
  game.type(KEY.ctrlC);
  expect([await game.exit, game.screen()]).toEqual([130, ""]);
});

test("a state folder of another user's is named, in the game and by resume", async () => {
  const state = stateWith({ "a.txt": sample("homework-placing") });
  const env = { ...state.env, NODE_OPTIONS: preload("other-user").join(" ") };
  const cause = (action) =>
    `${folderOf(state)} cannot be ${action} (EACCES), because it belongs to another user`;
  const game = await begin([], { env });
  game.type(typed(FLEET_1[0]));
  await game.sees("This game is not being saved");
  expect(game.screen().replace(/\s+/g, "")).toContain(cause("written").replaceAll(" ", ""));
  expect(run(["resume"], "", { env })).toMatchObject({
    status: 1,
    stderr: `battleship: cannot look for saved games: ${cause("read")}\n`,
  });
});

test("with no game, one line says so", () => {
  const stderr = "battleship: there is no unfinished game\n";
  expect(run(["resume"])).toEqual({ status: 1, stdout: "", stderr });
});

test.each([
  [sample("homework-placing").replace("ship 2 1 3", "\x1b[2J"), "'\\u{1b}[2J' is illegal"],
  [sample("homework-placing").padEnd(2 ** 20 + 1), "larger than the limit of 1 MiB"],
])("a bad file gets one line with its name, and is left as it is (%#)", (text, cause) => {
  const state = stateWith({ "bad.txt": text });
  const path = join(folderOf(state), "bad.txt");
  for (const args of [["resume"], ["resume", path]]) {
    const { status, stderr } = run(args, "", state);
    expect([status, count(stderr, "\n"), stderr.includes(path)]).toEqual([1, 1, true]);
    expect(stderr).toContain(cause);
  }
  expect(fs.readFileSync(path, "utf8")).toBe(text);
});

/** Player 1 wins by firing at A1. */
const ALMOST_WON = `battleship saved game 1
options --size 5 --fleet 1 --seed 1
names Ann,Bo
first 1
score 0 0
draws 0 0 0
ship 1 E5
ship 2 A1
end
`;
const WON = ALMOST_WON.replace("end", "shot 1 A1\nend");
const TO_FIRE = "enter hit row/column:";
const read = (path) => fs.readFileSync(path, "utf8");

function fileWith(text, mode = 0o644) {
  const path = join(tempFolder(), "my game.txt");
  fs.writeFileSync(path, text);
  fs.chmodSync(path, mode);
  return path;
}

async function resume(args, state, prompt, ...answers) {
  const game = play(["resume", ...args], state);
  await game.sees(prompt);
  game.type(typed(answers));
  expect(await game.exit).toBe(0);
  return game;
}

describe("a file that the user named", () => {
  test("stays after the win, with the last position and its mode", async () => {
    const path = fileWith(ALMOST_WON, 0o664);
    await resume([path], {}, TO_FIRE, "A1", "n");
    expect([read(path), fs.statSync(path).mode & 0o777]).toEqual([WON, 0o664]);
    await resume([path], {}, AGAIN, "n");
    expect(read(path)).toBe(WON);
  });

  test("stays in the state folder too", async () => {
    const state = stateWith({ "a.txt": ALMOST_WON });
    await resume(["a.txt"], state, TO_FIRE, "A1", "n");
    expect(read(join(folderOf(state), "a.txt"))).toBe(WON);
  });

  test("stays after undo of its only ship", async () => {
    const [empty] = sample("homework-placing").split(/^ship/m);
    const path = fileWith(
      `${empty.replace("options", "options --computer easy")}ship 1 0 0\nend\n`,
    );
    await resume([path], {}, ship(2), "undo", "quit");
    expect(read(path)).toMatch(/^draws 0 0 0\nend\n$/m);
  });

  test("stays a link, and its target gets the moves", async () => {
    const target = fileWith(ALMOST_WON);
    const link = join(tempFolder(), "link");
    fs.symlinkSync(target, link);
    const game = await resume([link], {}, TO_FIRE, "B2", "quit");
    expect([fs.readlinkSync(link), read(target)]).toEqual([target, WON.replace("1 A1", "1 B2")]);
    expect(game.raw).toContain(`the game is saved; to go on:\r\nbattleship resume ${link}\r\n`);
  });

  test("is left as it is if it is read-only, and the game goes on in the state folder", async () => {
    const path = fileWith(ALMOST_WON, 0o444);
    const state = stateWith({});
    await resume([path], state, "my game.txt is read-only", "B2", "quit");
    expect(read(path)).toBe(ALMOST_WON);
    expect(read(join(folderOf(state), filesIn(state)[0]))).toContain("shot 1 B2");
  });
});

test("a series is kept from its first win until the players answer n", async () => {
  const state = stateWith({ "a.txt": ALMOST_WON });
  await resume([], state, TO_FIRE, "A1", "quit");
  await resume([], state, AGAIN, "y", "quit");
  expect(read(join(folderOf(state), "a.txt"))).toMatch(/names Ann,Bo\nfirst 2\nscore 1 0\n/);
  await resume([], state, ship(1), "B2", "", "C3", "", "B2", "n");
  expect(filesIn(state)).toEqual([]);
});

test.each([
  ["finished", ["A1", "n"], [ALMOST_WON]],
  ["played on in", ["B2", "quit"], [ALMOST_WON, WON.replace("1 A1", "1 B2")]],
])(
  "a game that a second terminal has %s is still saved when that is said",
  async (_, answers, texts) => {
    const state = stateWith({ "a.txt": ALMOST_WON });
    const first = play(["resume"], state);
    await first.sees(TO_FIRE);
    await resume([], state, TO_FIRE, ...answers);
    first.type(typed("quit"));
    await first.exit;
    expect(first.screen()).toContain("the game is saved");
    expect(filesIn(state).map((name) => read(join(folderOf(state), name)))).toEqual(texts);
  },
);

test("a rename that fails for a moment costs no save", async () => {
  const { env } = stateWith({ "a.txt": ALMOST_WON });
  const state = { env: { ...env, NODE_OPTIONS: preload("busy-rename").join(" ") } };
  const game = await resume([], state, TO_FIRE, "B2", "quit");
  expect(game.raw).not.toContain("not being saved");
  expect(read(join(folderOf(state), "a.txt"))).toContain("shot 1 B2");
});
