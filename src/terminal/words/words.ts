// The words that a person may type in place of a move. One table feeds the hints and the help.
import { Exit, type Leave } from "../../io/exit";
import type { Command, Io, Question } from "../../io/io";
import { formatCell, normalizeLine } from "../../rules/coordinates";
import { cellsWith, type Panel, type Secret, type Sign, type View } from "../../rules/view";

/** Returns only if the player comes back to the game. */
export type OpenMenu = (io: Io, leave: Leave) => Promise<void>;

/** What a game tells the words about itself. */
export interface GameInfo {
  /** Its goal and rules, for the help. */
  readonly about: readonly string[];
  readonly leave: Leave;
  readonly openMenu?: OpenMenu;
  readonly isSaved?: boolean;
  /** In a game with fleets: the shooter's own, if it may be asked for now. */
  readonly fleet?: () => View | undefined;
}

const WORDS: Record<Command, { meaning: string; aliases?: readonly string[] }> = {
  undo: { meaning: "while placing, takes back the last ship" },
  random: { meaning: "places the remaining ships, or deals a whole fleet again" },
  fleet: { meaning: "on your turn, shows your own fleet" },
  status: { meaning: "tells the position in sentences" },
  help: { meaning: "shows this page", aliases: ["?"] },
  menu: { meaning: "opens the menu of games and options" },
  quit: { meaning: "leaves the game", aliases: ["exit", "q"] },
};
const COMMANDS = Object.keys(WORDS) as Command[];

const PAGE = { awaited: "Enter", form: "line", isPage: true } as const;

const KEYS = [
  "Arrows aim, and Enter answers. A click aims, and a second click answers.",
  "Tab or a right click turns a ship. Backspace, Ctrl-W and Esc erase.",
  "Ctrl-L draws the screen again. Ctrl-Z suspends the game, and Ctrl-C leaves it.",
];

const SIGN_NAMES: [Sign, string][] = [
  ["@", "Ships at"],
  ["X", "Hits at"],
  ["*", "Player 2's hits at"],
  ["#", "Sunk ships at"],
  ["O", "Misses at"],
];

/** An Io that does what the words say, and then asks again. The game itself does the moves. */
export function withWords(io: Io, info: GameInfo): Io {
  async function ask(question: Question): Promise<string> {
    const { openMenu, leave } = info;
    const view = question.view?.();
    const fleet = io.interactive ? info.fleet?.() : undefined;
    /** Each gives what was typed on its page, which may be another word. */
    const actions: Partial<Record<Command, () => Promise<string>>> = {
      fleet: fleet && (() => hiding(() => showPage(fleet, "Press Enter to hide your fleet"))),
      status: view?.panels[0] && (() => showText("Status", describeView(view), view.secret)),
      help: () => showText("Help", helpFor(io, info)),
      menu: openMenu && (() => hiding(() => openMenu(io, leave).then(() => ""))),
      quit: () => leave(new Exit("quit")),
    };
    const offered = COMMANDS.filter((name) => actions[name]);
    // A fleet that is in view already needs no hint.
    const commands = offered.filter((name) => name !== "fleet" || fleet?.secret);
    const aliases = offered.flatMap((name) => [name, ...(WORDS[name].aliases ?? [])]);

    function actionFor(answer: string): (() => Promise<string>) | undefined {
      const word = normalizeLine(answer);
      const command = offered.find((name) => name === word || WORDS[name].aliases?.includes(word));
      return command && actions[command];
    }

    function showPage(page: View, prompt: string): Promise<string> {
      const words = { commands: commands.filter((name) => name !== "fleet"), aliases };
      return io.ask({ ...PAGE, ...words, prompt, view: () => page });
    }

    /** In a transcript it is just more lines. */
    async function showText(title: string, text: string[], secret?: Secret): Promise<string> {
      const page = { title, seat: view?.seat, panels: [], text, secret };
      if (io.interactive) return showPage(page, "Press Enter to go on");
      io.write(`${text.join("\n")}\n`);
      return "";
    }

    const words = { commands: [...(question.commands ?? []), ...commands], aliases };
    for (;;) {
      const answer = await io.ask({ ...question, ...words, view: view && (() => view) });
      let action = actionFor(answer);
      if (!action) return answer;
      while (action) action = actionFor(await action());
    }
  }

  /** No fleet is in view before or after it. */
  async function hiding(show: () => Promise<string>): Promise<string> {
    if (io.interactive) io.hide();
    const answer = await show();
    if (io.interactive) io.hide();
    return answer;
  }

  return { ...io, ask };
}

function helpFor(io: Io, { about, fleet, openMenu, isSaved }: GameInfo): string[] {
  const has = { undo: fleet, random: fleet, fleet: io.interactive && fleet, menu: openMenu };
  const isLacking = (name: Command): boolean => name in has && !has[name as keyof typeof has];
  const words = COMMANDS.filter((name) => !isLacking(name)).map((name) => {
    const { aliases = [], meaning } = WORDS[name];
    const saved = name === "quit" && isSaved ? ", which is saved after every move" : "";
    return `${[name, ...aliases].join(", ").padEnd(15)}${meaning}${saved}`;
  });
  return [...about, "", ...(io.interactive ? [...KEYS, ""] : []), ...words];
}

function describeView(view: View): string[] {
  const panels = view.panels.map((panel) => describePanel(view, panel));
  return [view.title, view.score, ...panels].flatMap((sentence) =>
    sentence ? `${sentence}.` : [],
  );
}

function describePanel({ lettered = false }: View, { label, grid, status }: Panel): string {
  const places = SIGN_NAMES.flatMap(([sign, name]) => {
    const cells = cellsWith(grid, (each) => each === sign).map((at) =>
      formatCell({ lettered }, at),
    );
    return cells.length > 0 ? `${name} ${cells.join(", ")}` : [];
  });
  return (label && `${label}: `) + [...status, ...places].join(". ");
}
