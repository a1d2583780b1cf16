// A two-player view in the live screen's words: who is who, whose turn it is, and what happened.
import { isHotSeat, type Match, seatsAtKeyboard } from "../../match/match";
import { formatCell } from "../../rules/coordinates";
import {
  type Game,
  isPlaced,
  numberOf,
  otherSeat,
  SEATS,
  type Seat,
  type Shot,
  scoreOf,
  shipsLeft,
  turnOf,
  winnerOf,
} from "../../rules/game";
import type { News, Panel, Phrase, View } from "../../rules/view";
import { describeLead, describeNextShip, nameOf, recordOf, withNames } from "../../rules/wording";
import { clip } from "../device/text";

/** A longer name would push the figures out from below its board. */
const NAME_IN_STATUS = 12;

/** The title while a server has yet to answer a shot. */
export const SHOT_IS_SENT = "Your shot is on its way";

/** What the loop has said, in the homework's sentences. */
export interface Said {
  /** Since the last fleet was hidden. */
  lines: string[];
  /** The sentences about each shot. The last are about the game's last shot. */
  readonly shots: Phrase[][];
  win?: string;
}

/** `view` is the game as `placer` sees it, or else as it is seen in the battle or after it. */
export function narrate(view: View, match: Match, said: Said, placer?: Seat): View {
  const { game } = match;
  const scored = { ...view, score: view.score && describeScore(match) };
  const winner = winnerOf(game);
  if (winner) return { ...scored, ...ending(view, match, said, winner) };
  if (placer) return { ...scored, ...placing(view, match, said, placer) };
  return { ...scored, ...battle(view, match, said) };
}

function describeScore(match: Match): string {
  return describeLead(scoreOf(match.game), (seat) => shortName(match, seat));
}

function placing(view: View, match: Match, said: Said, seat: Seat): Partial<View> {
  const { game } = match;
  const name = nameOf(game, seat);
  const other = nameOf(game, otherSeat(seat));
  const isEmpty = game.fleets[seat].length === 0;
  const isWhole = isPlaced(game, seat);
  const isShared = isHotSeat(match);
  const news = isEmpty ? said.lines.slice(0, -1) : [];
  if (isEmpty && isShared && seat === 2) news.push(`${other}, pass the keyboard to ${name}.`);
  if (!isWhole) news.push(...said.lines.slice(-1).map((call) => byName(match, call)));
  const label = isShared ? `${name}'s fleet` : "Your fleet";
  const alone = isWhole ? "Your fleet is ready" : `Place ${describeNextShip(game, seat)}`;
  return {
    seat,
    title: isShared ? `${view.title}. ${other}, look away` : alone,
    panels: view.panels.map((panel) => ({ ...panel, label, seat })),
    news: news.map((text) => ({ phrases: [{ text }] })),
    buttons: isWhole ? [{ label: "Hide my board", answer: "" }] : [],
  };
}

function battle(view: View, match: Match, said: Said): Partial<View> {
  const { game } = match;
  const turn = turnOf(game);
  const panels = inOrder(match, view.panels).map((panel): Panel => {
    const owner = panel.owner ?? 1;
    const isOwn = isHere(match, owner);
    const label = isOwn ? "Your fleet" : shotsLabel(match, otherSeat(owner));
    const status = [`${shipsLeft(game, owner)} afloat`];
    const seat = isOwn ? owner : otherSeat(owner);
    return { ...panel, label, status, seat, isIdle: turn?.shooter === owner };
  });
  if (!turn) return { panels, seat: seatsAtKeyboard(match)[0] };
  const { shooter, shot, shots } = turn;
  const again = shooter === match.opponent.seat ? ": fires again" : ": fire again";
  const ifAgain = shot > 1 ? again : "";
  const count = game.rules.salvo ? `, shot ${shot} of ${shots}` : ifAgain;
  const whose = isHere(match, shooter) ? "Your" : `${shortName(match, shooter)}'s`;
  const news = lastShots(match, said, panels);
  return { seat: shooter, title: `${whose} turn${count}`, panels, news };
}

/** Each fleet stands where it was fired at. Below it are the shots that it shows. */
function ending(view: View, match: Match, said: Said, winner: Seat): Partial<View> {
  const { game } = match;
  const panels = inOrder(match, view.panels).map((panel): Panel => {
    const seat = panel.owner ?? 1;
    const label = isHere(match, seat) ? "Your fleet" : `${shortName(match, seat)}'s fleet`;
    const { shots, hits, accuracy } = recordOf(game, otherSeat(seat));
    const shooter = clip(NAME_IN_STATUS, shortName(match, otherSeat(seat)));
    return { ...panel, label, status: [`${shooter} hit ${hits} of ${shots} (${accuracy})`], seat };
  });
  const name = shortName(match, winner);
  const banner = name === "You" ? "You win!" : `${name} wins!`;
  const isLost = winner === match.opponent.seat;
  const whose = isLost ? "your" : `${shortName(match, otherSeat(winner))}'s`;
  // The homework's sentence speaks to the winner, who may not be the one at this screen.
  const ownWords = `${banner} All of ${whose} ships are sunk.`;
  const text = isHotSeat(match) && said.win ? byName(match, said.win) : ownWords;
  const result: News = { phrases: [{ text, tone: isLost ? "lost" : "won" }] };
  const news = [...lastShots(match, said, []).slice(-1), result];
  const score = `Game ${numberOf(game)}: ${describeScore(match)}`;
  return { seat: winner, title: banner, banner, score, panels, news };
}

/** At one keyboard, Player 1's waters come first, as in the homework. Alone, the other player's do. */
function inOrder({ opponent }: Match, panels: readonly Panel[]): readonly Panel[] {
  return panels[0]?.owner === (opponent.seat ?? 1) ? panels : panels.toReversed();
}

/** Each of the last two turns, to stand below the board that it was fired at. */
function lastShots(match: Match, said: Said, panels: readonly Panel[]): News[] {
  return lastTurns(match.game).map((shots) => {
    const [shot, another] = shots as [Shot, ...Shot[]];
    const column = panels.findIndex(({ owner }) => owner !== shot.by);
    const phrases = another ? describeTurn(match, shots, shot.by) : quoteShot(match, said, shot);
    return { phrases, column: column < 0 ? undefined : column };
  });
}

/** "2 3: PLAYER 1 MISSED!" */
function quoteShot(match: Match, said: Said, shot: Shot): Phrase[] {
  const { rules, shots } = match.game;
  const sentences = said.shots.at(shots.indexOf(shot) - shots.length) ?? [];
  const named = sentences.map(({ text, tone }) => ({ text: byName(match, text), tone }));
  return [{ text: `${formatCell(rules, shot.cell)}:`, tone: `player${shot.by}` }, ...named];
}

export function byName(match: Match, sentence: string): string {
  return withNames(sentence, (seat) => shortName(match, seat));
}

/** The shots of each of the last two turns. */
function lastTurns({ shots }: Game): Shot[][] {
  const starts = shots.flatMap(({ by }, index) => (by === shots[index - 1]?.by ? [] : index));
  return starts.map((start, turn) => shots.slice(start, starts[turn + 1])).slice(-2);
}

/** Several shots in a short form: "Ann fired at A1 hit, A2 miss". */
function describeTurn(match: Match, shots: readonly Shot[], by: Seat): Phrase[] {
  const results = shots.flatMap((shot, index): Phrase[] => {
    const cell = formatCell(match.game.rules, shot.cell);
    const { text, tone } = resultOf(match.game, shot);
    return [{ text: cell }, { text: shots[index + 1] ? `${text},` : text, tone }];
  });
  return [{ text: shortName(match, by), tone: `player${by}` }, { text: "fired at" }, ...results];
}

function resultOf({ rules }: Game, { hit, sunk }: Shot): Phrase {
  const ship = sunk === undefined ? undefined : rules.fleet[sunk]?.name;
  if (ship) return { text: `sank the ${ship}`, tone: "sunk" };
  return hit ? { text: "hit", tone: "hit" } : { text: "miss", tone: "miss" };
}

function shotsLabel(match: Match, shooter: Seat): string {
  const who = shortName(match, shooter);
  const whom = shortName(match, otherSeat(shooter));
  if (isHere(match, shooter)) return `Your shots at ${whom}`;
  return `${who}'s shots at ${isHotSeat(match) ? whom : "you"}`;
}

/** The one player at this keyboard, if the other is not. */
function isHere(match: Match, seat: Seat): boolean {
  return match.opponent.seat === otherSeat(seat);
}

/** The same game, with a seat's number after a name that both players go by. */
export function withDistinctNames(match: Match): Game {
  const { game } = match;
  const [one, two] = SEATS.map((seat) => shortName(match, seat).normalize().toLowerCase());
  if (one !== two) return game;
  const numbered = (seat: Seat): Game["players"][Seat] => {
    const player = game.players[seat];
    return { ...player, name: player.name && `${player.name} (${seat})` };
  };
  return { ...game, players: { 1: numbered(1), 2: numbered(2) } };
}

function shortName(match: Match, seat: Seat): string {
  const { name, computer } = match.game.players[seat];
  if (name) return name;
  if (isHere(match, seat)) return "You";
  return computer ? "Computer" : `Player ${seat}`;
}
