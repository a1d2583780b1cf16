// Handles the words that are not moves, such as `help`, `menu` and `quit`.
import type { Command, Io, Question } from "../../io/io";
import type { Button, Secret, View } from "../../rules/view";
import { ASKED_AGAIN, isNo, isYes, mustAskToLeave, quit, REALLY_LEAVE } from "./leaving";
import { describeView } from "./status";
import { type GameInfo, helpFor, spellingsOf, wordOf, wordsIn } from "./vocabulary";

/** Gives what was typed on its page, which may be another word. */
type DoWord = () => Promise<string>;

export const GO_BACK: Button = { label: "Go back", answer: "" };
const PAGE = { awaited: "Enter", form: "line", isPage: true } as const;

/** An Io that does what a word says, and then asks again. The game itself does the moves. */
export function withWords(io: Io, game: GameInfo): Io {
  async function ask(question: Question): Promise<string> {
    for (;;) {
      const answer = await askOnce(io, game, question);
      if (answer !== undefined) return answer;
    }
  }

  /** Only `quit` and `help` need no turn. */
  function respond(line: string, page?: View): View | undefined {
    const word = wordOf(line);
    if (word === "quit" && mustAskToLeave(game, io)) return REALLY_LEAVE;
    if (word === "quit" || (page?.question && isYes(line))) quit(game);
    else if (page?.question && !word && !isNo(line)) return ASKED_AGAIN;
    if (word === "help") return pageOf("Help", helpFor(game, io));
    return word && word !== "quit" && io.interactive
      ? pageOf("Not now", [notNow(word)])
      : undefined;
  }

  return { ...io, ask, wait: (notice, view) => io.wait(notice, view, respond) };
}

/** None if the answer was a word, and that has been done or refused. */
async function askOnce(io: Io, game: GameInfo, question: Question): Promise<string | undefined> {
  const { openMenu, leave } = game;
  const view = question.view?.();
  const fleet = game.fleet?.();
  const actions: Partial<Record<Command, DoWord>> = {
    fleet: fleet && (() => hiding(io, () => showPage(fleet, "Press Enter to hide your fleet"))),
    status: view?.panels[0] && (() => showText("Status", describeView(view), view.secret)),
    help: () => showText("Help", helpFor(game, io)),
    menu: openMenu && (() => hiding(io, () => openMenu(io, leave).then(() => ""))),
    quit: () => (mustAskToLeave(game, io) ? askToLeave() : quit(game)),
  };
  const offered = wordsIn(game, io).filter((word) => actions[word]);
  const aliases = offered.flatMap(spellingsOf);
  const besidesFleet = offered.filter((word) => word !== "fleet");

  function actionFor(answer: string): DoWord | undefined {
    const word = wordOf(answer);
    return word && offered.includes(word) ? actions[word] : undefined;
  }

  function showPage(page: View, prompt: string): Promise<string> {
    return io.ask({ ...PAGE, commands: besidesFleet, aliases, prompt, view: () => page });
  }

  async function askToLeave(page = REALLY_LEAVE): Promise<string> {
    const answer = await showPage(page, page.question);
    if (isYes(answer)) return quit(game);
    if (isNo(answer)) return "";
    return wordOf(answer) ? answer : askToLeave(ASKED_AGAIN);
  }

  /** In a transcript it is just more lines. */
  async function showText(title: string, text: string[], secret?: Secret): Promise<string> {
    const page = { ...pageOf(title, text), seat: view?.seat, secret };
    if (io.interactive) return showPage(page, "Press Enter to go on");
    io.write(`${text.join("\n")}\n`);
    return "";
  }

  // A fleet that is no secret is in view already, and needs no hint.
  const commands = [...(question.commands ?? []), ...(fleet?.secret ? offered : besidesFleet)];
  const answer = await io.ask({ ...question, commands, aliases, view: view && (() => view) });
  const word = wordOf(answer);
  if (word && io.interactive && ![...commands, ...offered].includes(word)) {
    io.reject(notNow(word));
    return undefined;
  }
  if (!actionFor(answer)) return answer;
  let typed = answer;
  for (let action = actionFor(typed); action; action = actionFor(typed)) typed = await action();
  if (typed.trim()) io.reject("That page takes no move, so none was made.", "type it again here");
  return undefined;
}

function pageOf(title: string, text: string[]): View {
  return { title, panels: [], text, buttons: [GO_BACK] };
}

function notNow(word: Command): string {
  return `"${word}" is not available now.`;
}

/** No fleet is in view before or after it. */
async function hiding(io: Io, show: DoWord): Promise<string> {
  if (io.interactive) io.hide();
  const answer = await show();
  if (io.interactive) io.hide();
  return answer;
}
