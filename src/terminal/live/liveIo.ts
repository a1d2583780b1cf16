// The terminal Io: a live board on the alternate screen, and one answer edited by keys and clicks.
import type { PromptObject } from "prompts";
import { Exit, exitOn, type Leave } from "../../io/exit";
import { inputEnded, printable } from "../../io/failure";
import type { Io, Question } from "../../io/io";
import { HIDING_LINES } from "../../io/plain";
import { parseTypedCells } from "../../rules/coordinates";
import type { View } from "../../rules/view";
import { openKeyboard } from "../device/keyboard";
import type { Key } from "../device/keys";
import { openScreen } from "../device/screen";
import { watchSignals } from "../device/signals";
import type { Appearance } from "../device/style";
import { clip } from "../device/text";
import { howToAim } from "../drawing/captions";
import { completeAnswer, fieldOf } from "../drawing/crosshair";
import { layOutEnding } from "../drawing/ending";
import type { Frame } from "../drawing/frame";
import { type Layout, layOutFrame } from "../drawing/layout";
import { BACK } from "../words/choose";
import { createNews } from "../words/news";
import { createCurtain } from "./curtain";
import { type Devices, runDialog } from "./dialog";
import { type Answer, edit } from "./edit";
import { createEffects } from "./effects";

/** Long enough to read one line of news. */
const PAUSE_MILLISECONDS = 600;
const QUOTED_LENGTH = 20;
const MOVE_POINTER = "Move the mouse pointer off the board before you hand over.";
const noView = (): View => ({ title: "", panels: [] });

export function createTerminalIo(appearance: Appearance, leave: Leave): Io {
  const { stdin, stdout } = process;
  const end = (signal: string): void => void leave(exitOn(signal));
  // These stay after closing: giving back a terminal that has hung up is an error too.
  const hangUp = (): void => end("SIGHUP");
  stdin.on("error", hangUp).on("end", hangUp);
  stdout.on("error", hangUp);

  const screen = openScreen(appearance);
  const curtain = createCurtain();
  const redraw = (): void => devices.redraw?.();
  const effects = createEffects(redraw);
  const signals = watchSignals(screen, onResume, end);
  const keyboard = openKeyboard(stdin, {
    interrupt: () => end("SIGINT"),
    suspend: signals.suspend,
    redraw: drawAfresh,
    endInput: () => leave(new Exit("quit", 1, inputEnded("the game to go on").message)),
  });
  const devices: Devices = { screen, keyboard, appearance };
  stdout.on("resize", drawAfresh);

  const news = createNews();
  let rejection: string[] | undefined;
  let typed = "";
  /** The last click was on a secret board, so the pointer may rest on a ship. */
  let pointerTells = false;

  function drawAfresh(): void {
    screen.forget();
    redraw();
  }

  /** Anyone may be at the keyboard after `fg`. */
  function onResume(): void {
    curtain.close();
    drawAfresh();
  }

  function layOut(shown: Pick<Frame, "view" | "asking">): Layout {
    const overlay = { appearance, effectAt: effects.effectAt };
    return layOutFrame({ ...shown, news: news.all(), rejection }, screen.size(), overlay);
  }

  /** Keeps on the screen whatever `current` gives. */
  function show(current: () => Pick<Frame, "view" | "asking">): void {
    if (appearance.effects && appearance.colour) effects.watch(current().view);
    news.dropSeen();
    devices.redraw = () => {
      const shown = current();
      if (!shown.view.text) news.markSeen();
      screen.drawFrame(layOut(shown).lines, typeof shown.asking !== "string");
    };
  }

  function showNotice(asking: string, view: View): void {
    curtain.close();
    show(() => ({ view, asking }));
    redraw();
  }

  async function askOnBoard(question: Question, view: View): Promise<string> {
    const field = fieldOf(view);
    const { prompt, awaited, commands = [] } = question;
    let answer: Answer = { text: "" };
    const current = () =>
      curtain.cover() ?? { view, asking: { prompt, commands, answer: answer.text } };
    curtain.turnTo(view, question);
    show(current);

    function press(key: Key): Answer {
      if (curtain.cover()) {
        const word = curtain.press(key);
        return word === undefined ? answer : { text: word, entered: true };
      }
      const under = "x" in key ? layOut(current()).at(key.x, key.y) : undefined;
      if ("x" in key) pointerTells = view.secret !== undefined && typeof under === "object";
      const goesBack = question.isPage && key.name === "escape";
      if (under === "button" || goesBack) return { text: "", entered: true };
      const next = edit(answer, key, field, under);
      if (next.text !== answer.text || next.entered) rejection = undefined;
      if (field && key.name === "enter" && !next.entered) {
        if (key.isRepeat) keyboard.dropRepeats();
        else rejection = [`Nothing is aimed at yet: use the ${howToAim(field)}.`];
      }
      return next;
    }

    while (!answer.entered) {
      // A paste is drawn once, at its end.
      if (!keyboard.hasQueued()) redraw();
      const key = await keyboard.next();
      if (key.name === "end-of-input" && !current().asking.answer) throw inputEnded(awaited);
      answer = press(key);
    }
    devices.redraw = undefined;
    rejection = undefined;
    typed = answer.text.trim();
    return field ? completeAnswer(field, answer.text) : answer.text;
  }

  function askOnTitleScreen<T>(question: Omit<PromptObject, "name">, awaited: string) {
    curtain.close();
    const warnings = rejection ?? [];
    rejection = undefined;
    return runDialog<T>(devices, question, warnings, inputEnded(awaited));
  }

  return {
    interactive: true,
    write() {},
    recap() {},
    say: news.add,
    reject(reason, why) {
      const quote = printable(clip(QUOTED_LENGTH, typed));
      rejection = typeof why === "string" ? [reason, `"${quote}": ${why}.`] : [reason];
    },
    async ask(question) {
      const { view, prompt: message, awaited } = question;
      if (view) return askOnBoard(question, view());
      return (await askOnTitleScreen<string>({ type: "text", message }, awaited)) ?? BACK;
    },
    cellsIn: parseTypedCells,
    choose(message, titles, initial) {
      const choices = titles.map((title, value) => ({ title, value }));
      return askOnTitleScreen<number>({ type: "select", message, choices, initial }, "a choice");
    },
    async pause(view = noView) {
      if (keyboard.hasQueued()) return;
      showNotice("", view());
      await keyboard.rest(PAUSE_MILLISECONDS);
      devices.redraw = undefined;
    },
    wait(notice, view = noView) {
      keyboard.discard();
      showNotice(notice, view());
    },
    ring: screen.ring,
    hide() {
      curtain.close();
      screen.erase(HIDING_LINES);
      if (pointerTells) news.add(MOVE_POINTER, "warning");
      pointerTells = false;
    },
    finish(view = noView, ...lines) {
      devices.redraw = undefined;
      for (const line of lines) news.add(line);
      news.dropSeen();
      screen.print(layOutEnding(view(), news.all(), screen.size(), appearance));
      news.dropShots();
    },
    close() {
      devices.redraw = undefined;
      stdout.off("resize", drawAfresh);
      stdin.off("end", hangUp);
      effects.stop();
      screen.release();
      keyboard.close();
      signals.close();
    },
  };
}
