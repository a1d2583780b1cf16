// What each key does to the answer.
import { moveCrosshair, type Target, turnShip } from "./crosshair";
import type { Field } from "./field";
import type { Keyboard } from "./keyboard";

/** Applies keys to the field. True after Enter, false after Ctrl-D on an empty line. */
export async function edit(
  keyboard: Keyboard,
  field: Field,
  target: Target | undefined,
  draw: () => void,
): Promise<boolean> {
  // Typing over an answer that keys made starts afresh, so `undo` needs no Ctrl-U first.
  let pointedAt: string | undefined;
  function point(answer: string): void {
    pointedAt = answer;
    field.replace(answer);
  }

  for (;;) {
    const key = await keyboard.next();
    const text = field.text();
    if (text !== pointedAt) pointedAt = undefined;
    switch (key.name) {
      case "enter":
        return true;
      case "end-of-input":
        if (text === "") return false;
        break;
      case "text":
        if (pointedAt && key.text !== " ") field.replace("");
        field.type(key.text);
        pointedAt = undefined;
        break;
      case "backspace":
        field.backspace();
        break;
      case "clear":
        field.replace("");
        break;
      case "tab":
        if (target?.placingOn) point(turnShip(target, text));
        else field.type(" ");
        break;
      default:
        if (target) point(moveCrosshair(target, text, key.name));
    }
    // A paste is drawn once, at its end.
    if (!keyboard.hasQueued()) draw();
  }
}
