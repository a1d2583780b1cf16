// Adds views, explanations and words to a two-player game on a terminal, also across a network.
import type { Io, Question } from "../../io/io";
import { isHotSeat, type Match, seatsAtKeyboard } from "../../match/match";
import type { Rules } from "../../rules/board";
import { isBegun, isPlaced, otherSeat, type Seat, turnOf } from "../../rules/game";
import { type Secret, type Tone, type View, viewFor } from "../../rules/view";
import { nameOf } from "../../rules/wording";
import { aboutRules, explainRefusal } from "./explain";
import { byName, narrate, type Said, SHOT_IS_SENT, withDistinctNames } from "./narration";
import type { GameInfo } from "./vocabulary";
import { withWords } from "./words";

export interface Surroundings
  extends Pick<GameInfo, "leave" | "openMenu" | "isSaved" | "isLostByLeaving"> {
  /** Shown until the first ship of a series is placed. */
  readonly tip?: string;
}

/** An Io that adds views, explanations and words to the loop's questions. */
export function withTwoPlayerViews(
  io: Io,
  rules: Rules,
  getMatch: () => Match,
  { tip, ...surroundings }: Surroundings,
): Io {
  const said: Said = { lines: [], shots: [] };
  const hasLongShips = rules.fleet.some(({ length }) => length > 1);
  const info = { ...surroundings, about: aboutRules(rules, io.interactive), hasLongShips };

  /** The players of an earlier `game` go by today's names. */
  function currentMatch(game = getMatch().game): Match {
    const match = { ...getMatch(), game: { ...game, players: getMatch().game.players } };
    return { ...match, game: withDistinctNames(match) };
  }

  /** Of the fleet of a `placer`, or else of the battle or its end. */
  function viewOf(placer?: Seat, match = currentMatch()): View {
    const { game } = match;
    const alone = !isHotSeat(match);
    const seat = placer ?? (alone ? seatsAtKeyboard(match)[0] : turnOf(game)?.shooter) ?? 1;
    const bare = viewFor(game, seat, { alone, placing: placer !== undefined });
    // A transcript's `status` has the bare view's words.
    if (!io.interactive) return bare;
    const secret = placer && secretOf(match, placer);
    return { ...narrate(bare, match, said, placer), secret, tip: isBegun(game) ? undefined : tip };
  }

  /** A player who waits on their own turn has fired, and the game does not know the result yet. */
  function waitingView(): View {
    const view = viewOf();
    return view.target ? { ...view, title: SHOT_IS_SENT, target: undefined } : view;
  }

  /** On the live screen, the view tells what the loop has said. */
  function remember(text: string, tone?: Tone, cell?: string): void {
    if (tone === "won") said.win = text;
    else if (tone === "sunk") said.shots.at(-1)?.push({ text, tone });
    else if (cell) said.shots.push([{ text, tone }]);
    else said.lines.push(text);
  }

  /** A move is asked for anew after the menu, where a player may have been given a name. */
  function askByName(question: Question): Promise<string> {
    if (!io.interactive || question.form === "line") return io.ask(question);
    return io.ask({ ...question, prompt: byName(currentMatch(), question.prompt) });
  }

  return {
    ...io,
    say: io.interactive ? remember : io.say,
    ask(question) {
      const { placer, view = () => viewOf(placer) } = question;
      const fleet = (): View | undefined => (placer ? undefined : shootersFleet(currentMatch()));
      return withWords({ ...io, ask: askByName }, { ...info, fleet }).ask({ ...question, view });
    },
    reject(message, why) {
      const match = currentMatch();
      const placer = seatsAtKeyboard(match).find((seat) => !isPlaced(match.game, seat));
      io.reject(message, typeof why === "object" ? explainRefusal(match.game, placer, why) : why);
    },
    hide() {
      said.lines = [];
      io.hide();
    },
    pause: () => io.pause(viewOf),
    wait(notice, view = waitingView) {
      // The help lists the words about fleets only for a game that says that it has them.
      withWords(io, { ...info, fleet: () => undefined }).wait(notice, view);
    },
    finish() {
      const { game } = getMatch();
      return io.finish(() => viewOf(undefined, currentMatch(game)));
    },
  };
}

/** The page of the word `fleet`. None unless it is someone's turn. */
function shootersFleet(match: Match): View | undefined {
  const { game } = match;
  const seat = turnOf(game)?.shooter;
  if (!seat) return undefined;
  const own = viewFor(game, seat, { alone: true }).panels.slice(1);
  const secret = secretOf(match, seat);
  const title = secret ? `${secret.owner}'s fleet. ${secret.other}, look away` : "Your fleet";
  const panels = own.map((panel) => ({ ...panel, label: "", active: true }));
  const buttons = [{ label: "Hide my fleet", answer: "" }];
  return { title, seat, lettered: game.rules.lettered, panels, secret, buttons };
}

function secretOf(match: Match, seat: Seat): Secret | undefined {
  const { game } = match;
  const owner = nameOf(game, seat);
  const other = nameOf(game, otherSeat(seat));
  return isHotSeat(match) ? { owner, other, hasShips: game.fleets[seat].length > 0 } : undefined;
}
