// The terminal Io: a live board on the alternate screen, and one answer edited by keys and clicks.

import type { PromptObject } from "prompts";
import { Exit, exitOn, type Leave } from "../io/exit";
import { inputEnded, printable } from "../io/failure";
import type { Io, Question } from "../io/io";
import { HIDING_LINES } from "../io/plain";
import { parseTypedCells } from "../rules/coordinates";
import type { News, Tone, View } from "../rules/view";
import { howToAim } from "./captions";
import { BACK } from "./choose";
import { completeAnswer, fieldOf } from "./crosshair";
import { createCurtain } from "./curtain";
import { type Devices, runDialog } from "./dialog";
import { type Answer, edit } from "./edit";
import { createEffects } from "./effects";
import { openKeyboard } from "./keyboard";
import type { Key } from "./keys";
import { type Layout, layOutEnding, layOutFrame } from "./layout";
import type { Frame } from "./messages";
import { openScreen } from "./screen";
import { watchSignals } from "./signals";
import type { Appearance } from "./style";
import { clip } from "./text";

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

  const screen = openScreen(stdin, stdout, appearance);
  const curtain = createCurtain();
  const redraw = (): void => devices.redraw?.();
  const effects = createEffects(redraw);
  const signals = watchSignals(
    screen,
    () => {
      curtain.close();
      drawAfresh();
    },
    end,
  );
  const keyboard = openKeyboard(stdin, {
    interrupt: () => end("SIGINT"),
    suspend: signals.suspend,
    redraw: drawAfresh,
    endInput: () => leave(new Exit("quit", 1, inputEnded("the game to go on").message)),
  });
  const devices: Devices = { screen, keyboard, appearance };
  stdout.on("resize", drawAfresh);

  /** The last shot's news stays until there is another, and a note until it has been seen. */
  let shots: News[] = [];
  let notes: News[] = [];
  let notesSeen = 0;
  let rejection: string[] | undefined;
  let typed = "";
  /** The last click was on a secret board, so the pointer may rest on a ship. */
  let pointerTells = false;

  function drawAfresh(): void {
    screen.forget();
    redraw();
  }

  /** Keeps a frame on the screen. Returns the means to lay it out as it is now. */
  function show(frame: () => Pick<Frame, "view" | "asking">): () => Layout {
    if (appearance.effects && appearance.colour) effects.watch(frame().view);
    notes = notes.slice(notesSeen);
    notesSeen = 0;
    const overlay = { appearance, effectAt: effects.effectAt };
    const layOut = (): Layout =>
      layOutFrame({ ...frame(), news: [...shots, ...notes], rejection }, screen.size(), overlay);
    devices.redraw = () => {
      const { view, asking } = frame();
      if (!view.text) notesSeen = notes.length;
      screen.drawFrame(layOut().lines, typeof asking !== "string");
    };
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
    });

    function press(key: Key): Answer {
      if (curtain.before(view, question)) {
        const word = curtain.press(key, question);
        return word === undefined ? answer : { text: word, entered: true };
      }
      const under = "x" in key ? layOut().at(key.x, key.y) : undefined;
      if ("x" in key) pointerTells = view.secret !== undefined && typeof under === "object";
      if (under === "button" || (question.isPage && key.name === "escape"))
        return { text: "", entered: true };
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
      if (key.name === "end-of-input" && shown().answer === "") throw inputEnded(question.awaited);
      answer = press(key);
    }
    [devices.redraw, rejection, typed] = [undefined, undefined, answer.text.trim()];
    return field ? completeAnswer(field, answer.text) : answer.text;
  }

  function askOnTitleScreen(
    question: Omit<PromptObject, "name">,
    awaited: string,
  ): Promise<unknown> {
    const warnings = rejection ?? [];
    rejection = undefined;
    return runDialog(devices, { ...question, name: "answer" }, warnings, inputEnded(awaited));
  }

  function say(text: string, tone?: Tone, cell?: string): void {
    const label = cell && !text.includes(cell) ? [{ text: `${cell}:` }] : [];
    if (cell)
      shots = [
        ...(label.length > 0 ? [] : shots.slice(-1)),
        { phrases: [...label, { text, tone }] },
      ];
    else notes.push({ phrases: [{ text, tone }] });
  }

  return {
    interactive: true,
    write() {},
    recap() {},
    say,
    reject(reason, why) {
      const quote = printable(clip(QUOTED_LENGTH, typed));
      rejection = typeof why === "string" ? [reason, `"${quote}": ${why}.`] : [reason];
    },
    async ask(question) {
      if (question.view) return askOnBoard(question, question.view());
      const text = await askOnTitleScreen(
        { type: "text", message: question.prompt },
        question.awaited,
      );
      return typeof text === "string" ? text : BACK;
    },
    cellsIn: parseTypedCells,
    async choose(message, titles, initial) {
      const choices = titles.map((title, value) => ({ title, value }));
      return (await askOnTitleScreen({ type: "select", message, choices, initial }, "a choice")) as
        | number
        | undefined;
    },
    async pause(view = noView) {
      if (keyboard.hasQueued()) return;
      const shown = view();
      show(() => ({ view: shown, asking: "" }));
      redraw();
      await keyboard.rest(PAUSE_MILLISECONDS);
      devices.redraw = undefined;
    },
    wait(notice, view = noView) {
      keyboard.discard();
      const shown = view();
      show(() => ({ view: shown, asking: notice }));
      redraw();
    },
    ring: screen.ring,
    hide() {
      curtain.close();
      screen.erase(HIDING_LINES);
      if (pointerTells) say(MOVE_POINTER, "warning");
      pointerTells = false;
    },
    finish(view = noView, ...lines) {
      devices.redraw = undefined;
      for (const line of lines) say(line);
      screen.print(
        layOutEnding(view(), [...shots, ...notes.slice(notesSeen)], screen.size(), appearance),
      );
      shots = [];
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
