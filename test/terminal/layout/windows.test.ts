// Every page of every game, in every window.
import fc from "fast-check";
import { expect, test } from "vitest";
import { playHotSeat } from "../../../src/battleship";
import { createComputer } from "../../../src/computer/opponent";
import { SAME_KEYBOARD } from "../../../src/match/match";
import { CLASSIC, HOMEWORK, mapCells } from "../../../src/rules/board";
import { formatCell, parseTypedCells } from "../../../src/rules/coordinates";
import { createGame } from "../../../src/rules/game";
import { playSolo, SOLO, SOLO_HELP } from "../../../src/solo/solo";
import { widthOf } from "../../../src/terminal/device/text";
import { layOutEnding } from "../../../src/terminal/layout/ending";
import { layOutFrame } from "../../../src/terminal/layout/layout";
import { layOutTitleScreen } from "../../../src/terminal/layout/titleScreen";
import { createCurtain } from "../../../src/terminal/live/curtain";
import { withTwoPlayerViews } from "../../../src/terminal/words/twoPlayers";
import { withWords } from "../../../src/terminal/words/words";
import { cases } from "../../support/cases";
import { anyRules } from "../../support/games";

const side = (most) => fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: most }));
const anySize = fc.record({ columns: side(200), rows: side(60) });
const anyLook = fc.record({ colour: fc.boolean(), unicode: fc.boolean(), mouse: fc.boolean() });
const anyText = fc.constantFrom("", "B2", "2 3", "李".repeat(40), "x".repeat(300));
const WORDS = ["help", "status", "fleet"];

/** A live screen at which every word is tried, and then a game is played. It keeps each kind of page. */
function createPlayer(rules) {
  const cells = mapCells(rules, (cell) => formatCell(rules, cell)).flat();
  const pages = new Map();
  const fired = { 1: 0, 2: 0 };
  const tried = new Set();

  function keep(view, asking) {
    const kind = [view.title, view.seat, asking.prompt ?? asking].join().replace(/\d\d?/g, "");
    pages.set(kind, { view, asking });
  }

  function ask(question) {
    const view = question.view();
    const { prompt, commands = [], buttons, placer, isPage } = question;
    keep(view, { prompt, commands, buttons });
    const curtain = createCurtain();
    curtain.turnTo(view, question);
    if (curtain.cover()) keep(curtain.cover().view, curtain.cover().asking);
    if (isPage) return "";
    const stage = view.banner ?? placer ?? "battle";
    const word = WORDS.find((each) => commands.includes(each) && !tried.has(stage + each));
    if (word) return tried.add(stage + word) && word;
    if (placer) return view.target ? "random" : "";
    return view.target ? cells[fired[view.seat ?? 1]++] : "n";
  }

  const ignore = () => {};
  const io = {
    ...Object.fromEntries(
      ["write", "recap", "say", "reject", "hide", "ring"].map((name) => [name, ignore]),
    ),
    interactive: true,
    cellsIn: parseTypedCells,
    ask: async (question) => ask(question),
    pause: async (view) => keep(view(), ""),
    finish(view) {
      io.ending = view();
    },
  };
  return { io, pages };
}

async function playAnyGame(rules, kind) {
  const { io, pages } = createPlayer(kind === "solo" ? SOLO : rules);
  if (kind === "solo") await playSolo(withWords(io, { about: SOLO_HELP }), { seed: 1 });
  else {
    const computer = kind === "computer" ? "easy" : undefined;
    const players = {
      1: { name: kind === "named" ? "李".repeat(20) : undefined },
      2: { computer },
    };
    const match = {
      io: withTwoPlayerViews(io, rules, () => match, { tip: "A tip." }),
      opponent: computer ? createComputer(computer, true) : SAME_KEYBOARD,
      game: createGame(rules, { seed: 1, players }),
      isNew: true,
    };
    await playHotSeat(match);
  }
  return { pages: [...pages.values()], ending: io.ending };
}

function expectToFit(lines, { columns, rows }) {
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns);
}

test("every page of every game lays out in any window from 1x1 up, and fits it", async () => {
  const kinds = fc.constantFrom("unnamed", "named", "computer", "solo");
  const screens = fc.array(fc.tuple(anySize, anyLook, anyText), { minLength: 8, maxLength: 8 });
  const titles = new Set();
  await fc.assert(
    fc.asyncProperty(anyRules, kinds, screens, async (rules, kind, some) => {
      const { pages, ending } = await playAnyGame(rules, kind);
      const smallest = [{ columns: 1, rows: 1 }, {}, "李"];
      for (const [size, appearance, text] of [smallest, ...some]) {
        for (const { view, asking } of pages) {
          titles.add(view.title);
          const frame = {
            view,
            news: [{ phrases: [{ text }] }],
            rejection: text.length > 3 ? [text] : undefined,
            asking: asking && { ...asking, answer: text },
          };
          expectToFit(layOutFrame(frame, size, { appearance }).lines, size);
        }
        expect(layOutEnding(ending, [], size, appearance)).not.toEqual([]);
      }
    }),
    cases(6),
  );
  expect([...titles]).toEqual(expect.arrayContaining(["Help", "Status", "Player 2, look away"]));
});

test.each([HOMEWORK, CLASSIC])(
  "in any usual window, the words stay where they are until a fleet is hidden",
  async (rules) => {
    const { pages } = await playAnyGame(rules, "unnamed");
    const placing = pages.filter(({ asking }) => asking.commands?.includes("undo"));
    const appearance = { colour: true, unicode: true, mouse: true };
    expect(placing).toHaveLength(2);
    for (let columns = 50; columns <= 170; columns += 5) {
      for (let rows = 20; rows <= 50; rows++) {
        const [first, last] = placing.map(({ view, asking }) => {
          const frame = { view, news: [], asking: { ...asking, answer: "" } };
          const { lines } = layOutFrame(frame, { columns, rows }, { appearance });
          const y = lines.findIndex((line) => line.includes("undo"));
          return [y, lines[y]?.indexOf("random")];
        });
        expect(last, `${columns}x${rows}`).toEqual(first);
      }
    }
  },
);

test("the menu fits any window too", () => {
  fc.assert(
    fc.property(anySize, anyLook, anyText, fc.boolean(), (size, look, text, isList) => {
      const question = isList ? { rows: [`> ${text}`, "  Quit"] } : { rows: [], answer: text };
      const dialog = { heading: "Which game?", warnings: [text], ...question };
      expectToFit(layOutTitleScreen(dialog, size, look).lines, size);
    }),
    cases(100),
  );
});
