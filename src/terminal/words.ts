// The words that a person may type in place of a move. One table feeds the hints and the help.
import { Exit, type Leave } from "../io/exit";

import type { Command, Io, Question } from "../io/io";
import { formatCell, splitWords } from "../rules/coordinates";
import type { Panel, Sign, View } from "../rules/view";

/** What a game tells the words about itself. */
export interface GameInfo {
  /** Its goal and rules, for the help. */
  readonly about: readonly string[];
  readonly leave: Leave;
  readonly menu?: boolean;
  readonly saved?: boolean;
  /** The way to show the player's fleet, if this question allows it. */
  readonly fleet?: (question: Question) => (() => Promise<void>) | undefined;
}

interface Word {
  readonly meaning: string;
  readonly aliases?: readonly string[];
  /** What it does at this question, if it is allowed there. The game itself does the moves. */
  readonly action?: (
    io: Io,
    info: GameInfo,
    question: Question,
  ) => (() => Promise<void>) | undefined;
}

const WORDS: Record<Command, Word> = {
  undo: { meaning: "while placing, takes back the last ship" },
  random: { meaning: "places the remaining ships, or deals a whole fleet again" },
  fleet: {
    meaning: "on your turn, shows your own fleet",
    action: (_io, info, question) => info.fleet?.(question),
  },
  status: {
    meaning: "tells the position in sentences",
    action: (io, _info, { view }) =>
      view?.().panels.length ? () => showPage(io, "Status", describeView(view())) : undefined,
  },
  help: {
    meaning: "shows this page",
    aliases: ["?"],
    action: (io, info) => () => showPage(io, "Help", helpFor(io, info)),
  },
  menu: {
    meaning: "opens the menu of games and options",
    action: (_io, { menu, leave }) => (menu ? () => leave(new Exit("menu")) : undefined),
  },
  quit: {
    meaning: "leaves the game",
    aliases: ["exit", "q"],
    action:
      (_io, { leave }) =>
      () =>
        leave(new Exit("quit")),
  },
};
const COMMANDS = Object.keys(WORDS) as Command[];

const KEYS = [
  "Arrows aim, and Enter answers. A click aims, and a second click answers.",
  "Tab or a right click turns a ship. Backspace, Ctrl-W and Esc erase.",
  "Ctrl-Z suspends the game, and Ctrl-C leaves it.",
];

const SIGN_NAMES: [Sign, string][] = [
  ["@", "Ships at"],
  ["X", "Hits at"],
  ["*", "Player 2's hits at"],
  ["#", "Sunk ships at"],
  ["O", "Misses at"],
];

/** An Io that does what the words say, and then asks again. */
export function withWords(io: Io, info: GameInfo): Io {
  async function ask(question: Question): Promise<string> {
    const actions = new Map(
      COMMANDS.map((name) => [name, WORDS[name].action?.(io, info, question)]),
    );
    const offered = COMMANDS.filter((name) => actions.get(name));
    const commands = [...(question.commands ?? []), ...offered];
    const aliases = offered.flatMap((name) => WORDS[name].aliases ?? []);
    for (;;) {
      const answer = await io.ask({ ...question, commands, aliases });
      const word = splitWords(answer).join(" ");
      const command = offered.find((name) => name === word || WORDS[name].aliases?.includes(word));
      if (!command) return answer;
      await actions.get(command)?.();
    }
  }
  return { ...io, ask };
}

/** On the live screen it stays until Enter. In a transcript it is just more lines. */
export async function showPage(
  io: Io,
  title: string,
  text: readonly string[],
  prompt = "Press Enter to go on",
): Promise<void> {
  if (!io.interactive) return io.write(`${text.join("\n")}\n`);
  await io.ask({
    prompt,
    awaited: "Enter",
    form: "line",
    view: () => ({ title, panels: [], text }),
  });
}

function helpFor(io: Io, info: GameInfo): string[] {
  const isOffered: Partial<Record<Command, unknown>> = {
    undo: info.fleet,
    random: info.fleet,
    fleet: info.fleet && io.interactive,
    menu: info.menu,
  };
  const words = COMMANDS.filter((name) => !(name in isOffered) || isOffered[name]).map((name) => {
    const { aliases = [], meaning } = WORDS[name];
    const saved = name === "quit" && info.saved ? ", which is saved after every move" : "";
    return `${[name, ...aliases].join(", ").padEnd(15)}${meaning}${saved}`;
  });
  return [...info.about, "", ...(io.interactive ? [...KEYS, ""] : []), ...words];
}

function describeView(view: View): string[] {
  const sentences = [
    view.title,
    view.score,
    ...view.panels.map((panel) => describePanel(view, panel)),
  ];
  return sentences.flatMap((sentence) => (sentence ? `${sentence}.` : []));
}

function describePanel({ lettered = false }: View, { label, grid, status }: Panel): string {
  const places = SIGN_NAMES.flatMap(([sign, name]) => {
    const cells = grid.flatMap((signs, row) =>
      signs.flatMap((each, column) =>
        each === sign ? formatCell({ lettered }, { row, column }) : [],
      ),
    );
    return cells.length > 0 ? `${name} ${cells.join(", ")}` : [];
  });
  return (label && `${label}: `) + [...status, ...places].join(". ");
}
