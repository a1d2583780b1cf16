// A game as text, and back. docs/saves.md describes the format. No I/O.
import { formatFlags } from "../options/format";
import { gameFor, type Options, parseOptions } from "../options/parse";
import { HOT_SEAT, pickFlags, USES_WITH_RULES } from "../options/table";
import { Misuse } from "../options/values";
import { type Cell, endsOf, isLegalFleet, type Rules, type Ship } from "../rules/board";
import { formatCell, parseCell, parseShip } from "../rules/coordinates";
import { MOST_DRAWS } from "../rules/dealing";
import {
  addShip,
  fireShot,
  type Game,
  isPlaced,
  MOST_REVEALED,
  SEATS,
  turnOf,
} from "../rules/game";
import { choicesOf } from "../rules/houseRules";

const VERSION = 1;
const TITLE = "battleship saved game";
const QUOTED_LENGTH = 40;

export interface Saved {
  readonly game: Game;
  readonly options: Options;
}

/** Of the options, only those that the game does not hold are read: its wording and its display. */
export function formatSave({ game, options }: Saved): string {
  const { rules, players, score, draws, seed } = game;
  const chosen = { ...options, computer: players[2].computer, seed, names: undefined };
  const others = pickFlags(
    chosen,
    (row) => row.for.includes(HOT_SEAT) && row.for !== USES_WITH_RULES,
  );
  const flags = formatFlags({ ...choicesOf(rules), ...others });
  const cellText = (cell: Cell): string => formatCell(rules, cell);
  const shipText = (ship: Ship): string => endsOf(ship).map(cellText).join(" ");
  return [
    `${TITLE} ${VERSION}`,
    ["options", ...flags].join(" "),
    `names ${players[1].name ?? ""},${players[2].name ?? ""}`,
    `first ${game.first}`,
    `score ${score[1]} ${score[2]}`,
    `draws ${draws.fleet} ${draws["computer fleet"]} ${draws["computer aim"]}`,
    ...game.revealed.map((fleet) => `revealed ${fleet.map(shipText).join(", ")}`),
    ...SEATS.flatMap((seat) => game.fleets[seat].map((ship) => `ship ${seat} ${shipText(ship)}`)),
    ...game.shots.map(({ by, cell }) => `shot ${by} ${cellText(cell)}`),
    "end\n",
  ].join("\n");
}

/** The game, replayed through the rules, or what is wrong with the text. */
export function parseSave(text: string): Saved | string {
  const lines = text
    .trim()
    .split("\n")
    .flatMap((line) => line.trimEnd() || []);
  const version = Number(new RegExp(`^${TITLE} ([1-9]\\d*)$`).exec(lines[0] ?? "")?.[1]);
  if (version > VERSION) return `it is of version ${version}, newer than this program's ${VERSION}`;
  if (!version) return TITLE.startsWith(text.trim()) ? "it is cut short" : "it is not a saved game";
  if (lines.pop() !== "end") return "it is cut short";

  const saved = parseHeader(lines.slice(1, 6).join("\n"));
  if (typeof saved === "string") return saved;
  const { game } = saved;
  const revealed: Ship[][] = [];
  for (const line of lines.slice(6)) {
    const isFleet = line.startsWith("revealed ");
    const problem = isFleet ? reveal(revealed, game.rules, line) : replay(game, line);
    if (problem) return `'${line.slice(0, QUOTED_LENGTH)}' is illegal (${problem})`;
  }
  if (game.players[2].computer && game.fleets[2].length > 0 && !isPlaced(game, 2)) {
    return "the computer's fleet is not whole";
  }
  return { ...saved, game: { ...game, revealed } };
}

/** The five lines after the version. docs/saves.md has an example of each. */
const HEADER_LINES = [
  "options (?<flags>.{1,300})",
  "names (?<names>.*)",
  "first (?<first>[12])",
  "score (?<scoreOf1>\\d{1,9}) (?<scoreOf2>\\d{1,9})",
  "draws (?<fleet>\\d+) (?<computerFleet>\\d+) (?<computerAim>\\d+)",
];
const HEADER = new RegExp(`^${HEADER_LINES.join("\n")}$`);
/** `ship 1 B8 F8` or `shot 2 F6`. */
const MOVE = /^(?<verb>ship|shot) (?<player>[12]) (?<place>.{1,20})$/;

function parseHeader(header: string): Saved | string {
  const fields = HEADER.exec(header)?.groups ?? {};
  const { flags, names } = fields;
  const first = fields.first === "1" ? 1 : 2;
  const score = { 1: Number(fields.scoreOf1), 2: Number(fields.scoreOf2) };
  const draws = {
    fleet: Number(fields.fleet),
    "computer fleet": Number(fields.computerFleet),
    "computer aim": Number(fields.computerAim),
  };
  const hasTooManyDraws = Object.values(draws).some((count) => count >= MOST_DRAWS);
  if (!flags || hasTooManyDraws) return "its first lines are damaged";
  try {
    const options = parseOptions([`--names=${names}`, ...flags.split(" ")]);
    const { text, command, seed } = options;
    if (text || command || seed === undefined) return "its options are damaged";
    return { game: { ...gameFor(options), first, score, draws }, options };
  } catch (error) {
    if (!(error instanceof Misuse)) throw error;
    return `its options are illegal (${error.problem.slice(0, 120)})`;
  }
}

/** Makes the move, or returns why not. */
function replay(game: Game, line: string): string | undefined {
  const { verb, player, place = "" } = MOVE.exec(line)?.groups ?? {};
  const seat = player === "1" ? 1 : 2;
  const { rules } = game;
  if (verb === "ship") {
    const ship = parseShip(rules, place, 1);
    const result = ship ? addShip(game, seat, ship) : "no ship";
    return result === "placed" ? undefined : result;
  }
  const cell = parseCell(rules, place);
  if (!cell) return "no move";
  if (turnOf(game)?.shooter !== seat) return "out of turn";
  const shot = fireShot(game, cell);
  return typeof shot === "string" ? shot : undefined;
}

function reveal(revealed: Ship[][], rules: Rules, line: string): string | undefined {
  const texts = line.slice("revealed ".length, 200).split(", ");
  const ships = texts.map((text) => parseShip(rules, text, 1) ?? []);
  if (!isLegalFleet(rules, ships)) return "no legal fleet";
  return revealed.push(ships) > MOST_REVEALED ? "too many fleets" : undefined;
}
