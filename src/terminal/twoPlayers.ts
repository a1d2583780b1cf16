// What a two-player game gains at a terminal, at one keyboard or across a network.

import type { Io } from "../io/io";
import { isHotSeat, type Match, seatsAtKeyboard } from "../match/match";
import type { Rules } from "../rules/board";
import { otherSeat, type Seat, turnOf, winnerOf } from "../rules/game";
import { type Secret, type View, viewFor } from "../rules/view";
import { nameOf } from "../rules/wording";
import { aboutRules, explainRefusal } from "./explain";
import { type GameInfo, withWords } from "./words";

export interface Surroundings extends Pick<GameInfo, "leave" | "openMenu" | "isSaved"> {
  /** Shown until the first ship is placed. */
  readonly tip?: string;
}

/** An Io that adds views, explanations and words to the loop's questions. */
export function withTwoPlayerViews(
  io: Io,
  rules: Rules,
  currentMatch: () => Match,
  { tip, ...surroundings }: Surroundings,
): Io {
  let placer: Seat | undefined;
  const { ask } = withWords(io, { ...surroundings, about: aboutRules(rules), fleet });

  function fleet(): View | undefined {
    const match = currentMatch();
    const seat = placer ? undefined : turnOf(match.game)?.shooter;
    if (!seat) return undefined;
    const view = viewFor(match.game, seat, { alone: true });
    const panels = view.panels.slice(1).map((panel) => ({ ...panel, active: true }));
    return { ...view, panels, target: undefined, secret: secretOf(match, seat) };
  }

  function view(): View {
    const match = currentMatch();
    const { game } = match;
    if (placer) {
      const isFirst = game.fleets[1].length === 0;
      return {
        ...viewFor(game, placer, { placing: true }),
        tip: isFirst ? tip : undefined,
        secret: secretOf(match, placer),
      };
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

function secretOf(match: Match, seat: Seat): Secret | undefined {
  const { game } = match;
  const [owner, other] = [nameOf(game, seat), nameOf(game, otherSeat(seat))];
  return isHotSeat(match) ? { owner, other, hasShips: game.fleets[seat].length > 0 } : undefined;
}
