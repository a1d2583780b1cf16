// What a two-player game gains at a terminal, at one keyboard or across a network.
import type { Leave } from "../io/exit";
import type { Io, Question } from "../io/io";
import { isHotSeat, type Match, seatsAtKeyboard } from "../match/match";
import type { Rules } from "../rules/board";
import { otherSeat, type Seat, turnOf, winnerOf } from "../rules/game";
import { type View, viewFor } from "../rules/view";
import { nameOf } from "../rules/wording";
import { aboutRules, explainRefusal } from "./explain";
import { showPage, withWords } from "./words";

export interface Surroundings {
  readonly leave: Leave;
  /** The game is saved, and so can be left for the menu. */
  readonly isLocal?: boolean;
  /** Shown until the first ship is placed. */
  readonly tip?: string;
}

/** An Io that adds views, explanations and words to the loop's questions. */
export function withTwoPlayerViews(
  io: Io,
  rules: Rules,
  currentMatch: () => Match,
  { leave, isLocal, tip }: Surroundings,
): Io {
  let placer: Seat | undefined;
  const fleet = (question: Question): (() => Promise<void>) | undefined => {
    const seat = turnOf(currentMatch().game)?.shooter;
    return seat && io.interactive && question.view?.().target
      ? () => showFleet(io, currentMatch(), seat)
      : undefined;
  };
  const info = { about: aboutRules(rules), leave, fleet, menu: isLocal, saved: isLocal };
  const { ask } = withWords(io, info);

  function view(): View {
    const match = currentMatch();
    const { game } = match;
    if (placer) {
      const isFirst = game.fleets[1].length === 0;
      return { ...viewFor(game, placer, { placing: true }), tip: isFirst ? tip : undefined };
    }
    if (!isHotSeat(match)) return viewFor(game, seatsAtKeyboard(match)[0] ?? 1, { alone: true });
    return viewFor(game, turnOf(game)?.shooter ?? 1);
  }

  return {
    ...io,
    ask(question) {
      placer = question.placer;
      return ask(winnerOf(currentMatch().game) ? question : { view, ...question });
    },
    say(text, tone, cell) {
      const { game, opponent } = currentMatch();
      if (io.interactive && tone === "won" && winnerOf(game) === opponent.seat) {
        io.say(`PLAYER ${opponent.seat} WINS! ALL OF YOUR SHIPS ARE SUNK.`, "lost");
      } else io.say(text, tone, cell);
    },
    reject: (message, why) =>
      io.reject(
        message,
        typeof why === "object" ? explainRefusal(currentMatch().game, placer, why) : why,
      ),
    hide() {
      placer = undefined;
      io.hide();
    },
    pause: () => io.pause(view),
    wait: (notice, given = view) => io.wait(notice, given),
    finish: () => io.finish(view),
  };
}

async function showFleet(io: Io, match: Match, seat: Seat): Promise<void> {
  const { game } = match;
  if (isHotSeat(match)) {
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
