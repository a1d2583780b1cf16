// What a two-player game gains at a terminal, at one keyboard or across a network.

import { type Match, placerOf } from "../battleship";
import type { Leave } from "../io/exit";
import type { Io, Question } from "../io/io";
import type { Cell } from "../rules/board";
import { formatCell, parseTypedCells, splitWords } from "../rules/coordinates";
import { otherSeat, type Seat, turnOf } from "../rules/game";
import { viewFor } from "../rules/view";
import { nameOf } from "../rules/wording";
import { aboutRules, explainSalvo, explainShip, explainShot } from "./explain";
import { showPage, withWords } from "./words";

/** Wraps the match's Io. A `tip` is shown until the first ship is placed. */
export function addTerminalFeatures(
  match: Match,
  leave: Leave,
  { tip }: { tip?: string } = {},
): void {
  const { io, rival } = match;
  const about = aboutRules(match.game.rules);
  const fleet = (question: Question): (() => Promise<void>) | undefined => {
    const seat = turnOf(match.game)?.shooter;
    return seat && io.interactive && question.view?.().target
      ? () => showFleet(io, match, seat)
      : undefined;
  };
  const table = { about, leave, fleet, menu: !rival?.isRemote, saved: !rival?.isRemote };
  match.io = withExplanations(withWords(io, table), match, tip);
}

/** Says why an answer was rejected, and takes a salvo's cells from one line. */
function withExplanations(io: Io, match: Match, tip: string | undefined): Io {
  if (!io.interactive) return io;
  let answer = "";
  /** The answer was meant as a cell or a ship. A word's rejection is its own explanation. */
  let isMove = false;
  let volley: Cell[] = [];

  async function ask(question: Question): Promise<string> {
    const { game } = match;
    const turn = turnOf(game);
    // A win leaves the rest of the line unfired.
    if (!turn) volley = [];
    if (volley.length === 0) {
      const { view } = question;
      const isFirst = view && game.fleets[1].length === 0;
      answer = await io.ask(isFirst ? { ...question, view: () => ({ ...view(), tip }) } : question);
      const word = splitWords(answer).join(" ");
      isMove = question.form !== "line" && !question.commands?.some((name) => name === word);
      const cells = isMove && game.rules.salvo ? parseTypedCells(game.rules, answer) : [];
      if (turn && cells.length > 1 && !explainSalvo(game, turn, cells)) volley = cells;
    }
    const cell = volley.shift();
    return cell ? formatCell(game.rules, cell) : answer;
  }

  function why(): string | undefined {
    const { game } = match;
    const turn = turnOf(game);
    const placer = placerOf(match);
    return turn ? explainShot(game, turn, answer) : placer && explainShip(game, placer, answer);
  }

  return { ...io, ask, reject: (reason) => io.reject(reason, isMove ? why() : undefined) };
}

async function showFleet(io: Io, { game, rival }: Match, seat: Seat): Promise<void> {
  if (!rival) {
    const text = [`${nameOf(game, otherSeat(seat))}, look away.`];
    await showPage(io, `${nameOf(game, seat)}'s fleet`, text, "Press Enter to show your fleet");
  }
  const view = viewFor(game, seat, { alone: true });
  const panels = view.panels.slice(1).map((panel) => ({ ...panel, active: true }));
  await io.ask({
    prompt: "Press Enter to hide your fleet",
    awaited: `Player ${seat} to hide their fleet`,
    form: "line",
    view: () => ({ ...view, panels, target: undefined }),
  });
}
