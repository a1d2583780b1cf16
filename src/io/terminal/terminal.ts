// The terminal Io: a live board on the alternate screen, and one answer edited by keys and arrows.
import { inputEnded } from "../../failure";
import type { Io, Question } from "../io";
import { HIDING_LINES } from "../plain";
import { reportFailure } from "../stdio";
import { completeAnswer, readCrosshair } from "./crosshair";
import { edit } from "./edit";
import { openField } from "./field";
import { openKeyboard } from "./keyboard";
import { layOutEnding, layOutFrame, layOutPrompt } from "./layout";
import { QUIT_KEY, sceneOf } from "./scene";
import { openScreen } from "./screen";
import { watchSignals } from "./signals";

export function createTerminalIo(): Io {
  const screen = openScreen(process.stdin, process.stdout);
  const signals = watchSignals(screen, () => redraw?.());
  const keyboard = openKeyboard(process.stdin, {
    interrupt: () => signals.exitBy("SIGINT"),
    suspend: signals.suspend,
    end() {
      close();
      reportFailure(inputEnded("the game to go on"));
      process.exit();
    },
  });
  screen.take();

  /** Draws what is current. There is none between questions, so a hidden board stays hidden. */
  let redraw: (() => void) | undefined;
  let news: string[][] = [];
  /** News outlives an answer until there is more, so a typo does not wipe the last result. */
  let newsIsOld = false;
  let rejection: string | undefined;

  async function ask({ prompt, awaited, view }: Question): Promise<string> {
    const scene = view && sceneOf(view);
    const target = scene?.target;
    const field = openField(prompt);
    if (!scene && rejection) screen.print([rejection]);

    const draw = (): void => {
      const lastLine = layOutPrompt(prompt, field.text(), screen.size());
      const crosshair = target && readCrosshair(target, field.text());
      if (!scene) screen.drawLine(lastLine);
      else {
        const frame = { scene, crosshair, news, rejection, lastLine };
        screen.drawFrame(layOutFrame(frame, screen.size()), true);
      }
    };
    redraw = draw;
    draw();
    const entered = await edit(keyboard, field, target, draw);
    redraw = undefined;
    if (!entered) throw inputEnded(awaited);

    if (!scene) {
      draw();
      screen.print([]);
    }
    newsIsOld = true;
    rejection = undefined;
    const answer = await field.submit();
    return target ? completeAnswer(target, answer) : answer;
  }

  function close(): void {
    redraw = undefined;
    screen.release();
    keyboard.close();
    signals.close();
  }

  return {
    interactive: true,
    write() {},
    say(...lines) {
      news = newsIsOld ? [lines] : [...news, lines];
      newsIsOld = false;
    },
    reject(reason) {
      rejection = reason;
    },
    ask,
    wait(notice, view) {
      keyboard.discard();
      const scene = { ...sceneOf(view), keys: [QUIT_KEY] };
      redraw = () =>
        screen.drawFrame(layOutFrame({ scene, news, lastLine: notice }, screen.size()), false);
      redraw();
    },
    hide() {
      news = [];
      screen.erase(HIDING_LINES);
    },
    finish(view, ...lines) {
      redraw = undefined;
      const ending = layOutEnding(sceneOf(view), newsIsOld ? [] : news, screen.size());
      screen.print([...ending, ...lines]);
      news = [];
    },
    close,
  };
}
