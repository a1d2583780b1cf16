import { expect, test } from "vitest";
import { appearanceOf } from "../../../src/terminal/device/style";

const lookOf = (env) => appearanceOf({ LANG: "C.UTF-8", ...env }, {});

test.each(["linux", "vt100", "vt220", "ansi", "xterm-mono", "xterm-16color"])(
  "TERM=%s gets the homework's signs, without colour",
  (TERM) => expect(lookOf({ TERM })).toMatchObject({ colour: false, unicode: false }),
);

test.each([
  ...["xterm", "xterm-kitty", "alacritty", "foot", "screen", "tmux-256color", "vte"].map(
    (TERM) => ({ TERM }),
  ),
  { TERM: "xterm", CI: "true", NO_COLOR: "" },
  { TERM: "linux", COLORTERM: "truecolor" },
  {},
])("%o keeps its pictures", (env) => {
  expect(lookOf(env)).toMatchObject({ colour: true, unicode: true });
});
