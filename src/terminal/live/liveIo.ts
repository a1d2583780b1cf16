// The live Io: a board on the alternate screen, which follows the game and takes keys and clicks.
import { exitOn, type Leave } from "../../io/exit";
import { inputEnded, printable } from "../../io/failure";
import type { Command, Io } from "../../io/io";
import { HIDING_LINES } from "../../io/plain";
import { parseTypedCells } from "../../rules/coordinates";
import type { View } from "../../rules/view";
import { openKeyboard } from "../device/keyboard";
import { openScreen } from "../device/screen";
import { watchSignals } from "../device/signals";
import { type Appearance, appearanceOf } from "../device/style";
import { clip } from "../device/text";
import { completeAnswer, fieldOf } from "../layout/aiming";
import { STEADY_WORDS } from "../layout/hints";
import { BACK } from "../words/choose";
import { explainLetter } from "../words/explain";
import { chooseFromList } from "./dialog";
import { createDisplay } from "./display";
import { createEndings } from "./endings";
import { askOnBoard } from "./question";
import { askForText } from "./textField";
import { createWaiting } from "./waiting";

/** Long enough to read one line of news. */
const PAUSE_MILLISECONDS = 600;
const QUOTED_LENGTH = 20;
const noView = (): View => ({ title: "", panels: [] });

export function createTerminalIo(appearance: Appearance, leave: Leave): Io {
  const { stdin, stdout } = process;
  const end = (signal: string): void => void leave(exitOn(signal));
  // These handlers stay after closing, since restoring a terminal that has hung up is an error too.
  const hangUp = (): void => end("SIGHUP");
  stdin.on("error", hangUp).on("end", hangUp);
  stdout.on("error", hangUp);

  const screen = openScreen(appearance);
  const signals = watchSignals(screen, onResume, end);
  const keyboard = openKeyboard(stdin, {
    interrupt: () => end("SIGINT"),
    suspend: signals.suspend,
    redraw: drawAfresh,
  });
  const display = createDisplay(screen, keyboard, appearance);
  const { curtain, news } = display;
  stdout.on("resize", drawAfresh);
  let lastAnswer = { text: "", view: noView() };
  /** They stay through a pause, since what is typed or clicked there goes to the next question. */
  let words: Command[] = [];
  const endings = createEndings();
  const waiting = createWaiting(display, leave);

  function drawAfresh(): void {
    screen.forget();
    display.redraw();
  }

  /** Notes the game's first board, also when a curtain hides it. Gives the view back. */
  function noted(view: View): View {
    display.firstBoard ??= view.panels[0];
    return view;
  }

  /** Anyone may be at the keyboard after `fg`. */
  function onResume(): void {
    curtain.close();
    drawAfresh();
  }

  return {
    interactive: true,
    write() {},
    recap() {},
    say: news.add,
    reject(reason, why) {
      const { text, view } = lastAnswer;
      const quote = printable(clip(QUOTED_LENGTH, text.trim()));
      const aboutLetter = view.lettered ? explainLetter(text) : undefined;
      const cause = typeof why === "string" ? [`"${quote}": ${aboutLetter ?? why}.`] : [];
      display.rejection = [reason, ...cause];
    },
    async ask(question) {
      await waiting.end();
      const view = question.view?.();
      if (!view) return (await askForText(display, question)) ?? BACK;
      if (view.target || view.banner) endings.setCurrent(view.banner !== undefined);
      if (view.target && lastAnswer.view.banner) news.dropShots();
      const text = await askOnBoard(display, question, noted(view));
      words = STEADY_WORDS.filter((word) => question.commands?.includes(word));
      lastAnswer = { text, view };
      const field = fieldOf(view);
      return field ? completeAnswer(field, text) : text;
    },
    cellsIn: parseTypedCells,
    choose(list) {
      endings.setCurrent(false);
      return chooseFromList(display, list, inputEnded("a choice"));
    },
    restyle(flags) {
      // The next frame enters the alternate screen anew, with or without the mouse.
      screen.print([]);
      Object.assign(appearance, appearanceOf(process.env, flags));
    },
    async pause(view = noView) {
      if (keyboard.peek()) return;
      const shown = { view: noted(view()), asking: "", words };
      curtain.close();
      display.show(() => shown);
      display.redraw();
      await keyboard.rest(PAUSE_MILLISECONDS);
      display.showNothing();
    },
    wait: (notice, view = noView, respond) => waiting.begin(notice, noted(view()), respond),
    ring: screen.ring,
    hide() {
      curtain.close();
      screen.erase(HIDING_LINES);
    },
    finish(view = noView, ...lines) {
      news.addResult(lines);
      news.dropSeen();
      endings.add(view, news.all());
      return waiting.end();
    },
    close() {
      display.close();
      stdout.off("resize", drawAfresh);
      stdin.off("end", hangUp);
      screen.print(endings.layOut(screen.size(), appearance));
      screen.release();
      keyboard.close();
      signals.close();
    },
  };
}
