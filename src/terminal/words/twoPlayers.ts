// What a two-player game gains at a terminal, at one keyboard or across a network.
import type { Io } from "../../io/io";
import { isHotSeat, type Match, seatsAtKeyboard } from "../../match/match";
import type { Rules } from "../../rules/board";
import { otherSeat, type Seat, turnOf } from "../../rules/game";
import { type Secret, type Tone, type View, viewFor } from "../../rules/view";
import { nameOf } from "../../rules/wording";
import { aboutRules, explainRefusal } from "./explain";
import { narrate, type Said } from "./narration";
import { cellLabel } from "./news";
import type { GameInfo } from "./vocabulary";
import { withWords } from "./words";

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
  const said: Said = { lines: [], shots: new WeakMap() };
  const hasLongShips = rules.fleet.some(({ length }) => length > 1);
  const { ask } = withWords(io, { ...surroundings, about: aboutRules(rules), hasLongShips, fleet });

  function view(): View {
    const match = currentMatch();
    const { game } = match;
    const alone = !isHotSeat(match);
    const seat = placer ?? (alone ? seatsAtKeyboard(match)[0] : turnOf(game)?.shooter) ?? 1;
    const bare = viewFor(game, seat, { alone, placing: placer !== undefined });
    // A transcript's `status` has the bare view's words.
    if (!io.interactive) return bare;
    const secret = placer && secretOf(match, placer);
    const isBegun = game.fleets[1].length > 0;
    return { ...narrate(bare, match, said, placer), secret, tip: isBegun ? undefined : tip };
  }

  function fleet(): View | undefined {
    const match = currentMatch();
    const seat = placer ? undefined : turnOf(match.game)?.shooter;
    if (!seat) return undefined;
    const own = viewFor(match.game, seat, { alone: true }).panels.slice(1);
    const secret = secretOf(match, seat);
    const title = secret ? `${secret.owner}'s fleet. ${secret.other}, look away` : "Your fleet";
    const panels = own.map((panel) => ({ ...panel, label: "", active: true }));
    return { title, seat, lettered: rules.lettered, panels, secret };
  }

  /** On the live screen, the view tells what the loop has said. */
  function remember(text: string, tone?: Tone, cell?: string): void {
    const shot = cell ? currentMatch().game.shots.at(-1) : undefined;
    const before = (shot && said.shots.get(shot)) ?? cellLabel(text, cell);
    if (shot) said.shots.set(shot, [...before, { text, tone }]);
    else if (tone === "won") said.win = text;
    else said.lines.push(text);
  }

  return {
    ...io,
    say: io.interactive ? remember : io.say,
    ask(question) {
      const { game } = currentMatch();
      placer = question.placer;
      const name = io.interactive && game.players[turnOf(game)?.shooter ?? 1].name;
      const prompt = (name && question.promptFor?.(name)) || question.prompt;
      return ask({ ...question, prompt, view: question.view ?? view });
    },
    reject(message, why) {
      const { game } = currentMatch();
      io.reject(message, typeof why === "object" ? explainRefusal(game, placer, why) : why);
    },
    hide() {
      placer = undefined;
      said.lines = [];
      io.hide();
    },
    pause: () => io.pause(view),
    wait: (notice, given = view) => io.wait(notice, given),
    finish: () => io.finish(view),
  };
}

function secretOf(match: Match, seat: Seat): Secret | undefined {
  const { game } = match;
  const owner = nameOf(game, seat);
  const other = nameOf(game, otherSeat(seat));
  return isHotSeat(match) ? { owner, other, hasShips: game.fleets[seat].length > 0 } : undefined;
}
