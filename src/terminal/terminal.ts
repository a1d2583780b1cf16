// The terminal Io: a live board on the alternate screen, and one answer edited by keys and clicks.

import { Exit, exitOn, type Leave } from "../io/exit";
import { inputEnded, printable } from "../io/failure";
import type { Io, Question } from "../io/io";
import { HIDING_LINES } from "../io/plain";
import { parseTypedCells } from "../rules/coordinates";
import type { View } from "../rules/view";
import type { News } from "./captions";
import { completeAnswer, fieldOf } from "./crosshair";
import { createCurtain } from "./curtain";
import { type Devices, runDialog } from "./dialog";
import { type Answer, edit } from "./edit";
import { openKeyboard } from "./keyboard";
import { type Frame, type Layout, layOutEnding, layOutFrame } from "./layout";
import { openScreen } from "./screen";
import { watchSignals } from "./signals";
import { type Appearance, paint } from "./style";
import { centre } from "./text";

/** Long enough to read one line of news. */
const BEAT_MILLISECONDS = 600;
const QUOTED_LENGTH = 20;
const noView = (): View => ({ title: "", panels: [] });

export function createTerminalIo(appearance: Appearance, leave: Leave): Io {
  const { stdin, stdout } = process;
  const end = (signal: string): void => void leave(exitOn(signal));
  // These stay after closing: giving back a terminal that has hung up is an error too.
  const hangUp = (): void => end("SIGHUP");
  stdin.on("error", hangUp).on("end", hangUp);
  stdout.on("error", hangUp);

  const redraw = (): void => devices.redraw?.();
  const screen = openScreen(stdin, stdout, appearance);
  const curtain = createCurtain();
  const onResume = (): void => {
    curtain.close();
    redraw();
  };
  const signals = watchSignals(screen, onResume, end);
  const keyboard = openKeyboard(stdin, {
    interrupt: () => end("SIGINT"),
    suspend: signals.suspend,
    redraw,
    endInput: () => leave(new Exit("quit", 1, inputEnded("the game to go on").message)),
  });
  const devices: Devices = { screen, keyboard };
  stdout.on("resize", redraw);

  let news: News[] = [];
  /** News outlives an answer until there is more, so a typo does not wipe the last result. */
  let newsIsOld = false;
  let rejection: string[] | undefined;
  let typed = "";

  /** Keeps a frame on the screen. Returns the means to lay it out as it is now. */
  function show(frame: () => Omit<Frame, "news" | "rejection">, cursor: boolean): () => Layout {
    const layOut = (): Layout =>
      layOutFrame({ ...frame(), news, rejection }, screen.size(), appearance);
    devices.redraw = () => screen.drawFrame(layOut().lines, cursor);
    return layOut;
  }

  async function askOnBoard(question: Question, view: View): Promise<string> {
    const field = fieldOf(view);
    let answer: Answer = { text: "" };
    const shown = () => curtain.before(view, question) ?? { view, question, answer: answer.text };
    const layOut = show(() => {
      const { view, question, answer } = shown();
      return {
        view,
        asking: { prompt: question.prompt, commands: question.commands ?? [], answer },
      };
    }, true);
    while (!answer.entered) {
      // A paste is drawn once, at its end.
      if (!keyboard.hasQueued()) redraw();
      const key = await keyboard.next();
      if (key.name === "end-of-input" && shown().answer === "") throw inputEnded(question.awaited);
      if (curtain.before(view, question)) {
        const word = curtain.press(key, question);
        if (word !== undefined) answer = { text: word, entered: true };
        continue;
      }
      if (field && key.name === "enter" && key.isRepeat) keyboard.dropRepeats();
      const before = answer.text;
      answer = edit(answer, key, field, "x" in key ? layOut().cellAt(key.x, key.y) : undefined);
      if (question.isPage && key.name === "escape") answer = { text: "", entered: true };
      if (answer.text !== before || answer.entered) rejection = undefined;
    }
    devices.redraw = undefined;
    newsIsOld = true;
    typed = answer.text.trim();
    return field ? completeAnswer(field, answer.text) : answer.text;
  }

  /** What the game said last goes above a question that has no board. */
  function printMessages(): void {
    const warnings = (rejection ?? []).map((text): News => ({ text, tone: "warning" }));
    const messages = [...(newsIsOld ? [] : news), ...warnings];
    screen.print(messages.map(({ text, tone }) => paint(tone, text)));
    [news, rejection] = [[], undefined];
  }

  return {
    interactive: true,
    write() {},
    recap() {},
    say(text, tone, cell) {
      news = [...(newsIsOld ? [] : news), { text, tone, cell }];
      newsIsOld = false;
    },
    reject(reason, why) {
      const quoted = [...typed].slice(0, QUOTED_LENGTH).join("");
      const quote = `"${printable(quoted)}${quoted === typed ? "" : "..."}"`;
      rejection = typeof why === "string" ? [reason, `${quote}: ${why}.`] : [reason];
    },
    async ask(question) {
      if (question.view) return askOnBoard(question, question.view());
      printMessages();
      const text = { type: "text", name: "answer", message: question.prompt } as const;
      return String(await runDialog(devices, text, inputEnded(question.awaited)));
    },
    cellsIn: parseTypedCells,
    async choose(message, titles) {
      printMessages();
      const choices = titles.map((title, value) => ({ title, value }));
      const optionsPerPage = Math.max(2, screen.size().rows - 3);
      const hint = "Arrows, then Enter. Esc goes back.";
      const list = { type: "select", name: "index", message, choices } as const;
      const question = { ...list, hint, optionsPerPage };
      return (await runDialog(devices, question, inputEnded("a choice"))) as number | undefined;
    },
    async pause(view = noView) {
      if (keyboard.hasQueued()) return;
      const shown = view();
      show(() => ({ view: shown, asking: "" }), false);
      redraw();
      await keyboard.rest(BEAT_MILLISECONDS);
      devices.redraw = undefined;
    },
    wait(notice, view = noView) {
      keyboard.discard();
      const shown = view();
      show(() => ({ view: shown, asking: notice }), false);
      redraw();
    },
    ring: screen.ring,
    hide() {
      news = [];
      curtain.close();
      screen.erase(HIDING_LINES);
    },
    finish(view = noView, ...lines) {
      devices.redraw = undefined;
      const size = screen.size();
      const ending = layOutEnding(view(), newsIsOld ? [] : news, size, appearance);
      screen.print([...ending, ...lines.map((line) => centre(size.columns - 1, line))]);
      news = [];
    },
    close() {
      devices.redraw = undefined;
      stdout.off("resize", redraw);
      stdin.off("end", hangUp);
      screen.release();
      keyboard.close();
      signals.close();
    },
  };
}
