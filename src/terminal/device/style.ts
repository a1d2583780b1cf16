// Colours and symbols that suit the terminal.
import { STYLE_CODE } from "./text";

/** What the terminal can show, and the player wants. */
export interface Appearance {
  readonly colour: boolean;
  readonly unicode: boolean;
  readonly mouse: boolean;
  readonly effects: boolean;
}

/**
 * Colours of the 256-colour palette, which themes leave alone. A tile or a warning brings its own
 * background. Other text has none, so it takes a middle tone, with a contrast of about 4 or more
 * on black and on white.
 */
const STYLES = {
  bold: "1",
  caret: "7",
  quiet: "38;5;243",
  link: "4;38;5;243",
  accent: "1;38;5;32",
  hit: "1;38;5;196",
  miss: "38;5;31",
  sunk: "1;38;5;160",
  won: "1;38;5;28",
  lost: "1;38;5;196",
  warning: "1;38;5;16;48;5;222",
  inPart: "38;5;100",
  player1: "1;38;5;166",
  player2: "1;38;5;164",
  idle1: "38;5;166",
  idle2: "38;5;164",
  steel: "38;5;66",
  bar: "1;38;5;231;48;5;25",
  bar1: "1;38;5;16;48;5;214",
  bar2: "1;38;5;16;48;5;213",
  dangerBar: "1;38;5;231;48;5;124",
  sea: "38;5;153;48;5;25",
  otherSea: "38;5;153;48;5;26",
  idleSea: "38;5;67;48;5;17",
  otherIdleSea: "38;5;67;48;5;18",
  seaInLine: "38;5;231;48;5;31",
  clearSea: "38;5;153;48;5;23",
  hull0: "1;38;5;16;48;5;251",
  hull1: "1;38;5;16;48;5;245",
  hull2: "1;38;5;16;48;5;144",
  hull3: "1;38;5;16;48;5;109",
  wreck0: "1;38;5;223;48;5;88",
  wreck1: "1;38;5;223;48;5;131",
  wreck2: "1;38;5;223;48;5;238",
  wreck3: "1;38;5;223;48;5;58",
  fire: "1;38;5;226;48;5;196",
  otherFire: "1;38;5;231;48;5;127",
  blast: "1;38;5;16;48;5;208",
  foam: "38;5;153;48;5;24",
  idleFoam: "38;5;67;48;5;17",
  spray: "1;38;5;17;48;5;195",
  fits: "1;38;5;16;48;5;114",
  clashes: "1;38;5;16;48;5;209",
  aimed: "1;38;5;16;48;5;220",
};
export type Style = keyof typeof STYLES;

// biome-ignore format: a table is read by its rows
const ASCII: Record<string, string> = {
  "·": "|", "❯": ">", "›": ">", "…": "~", "↑": "^", "↓": "v", "◂": "<",
  "▙": "=", "▄": "=", "▖": "=", "▁": "_",
};

/**
 * Terminals that plainly lack 256 colours, and most symbols. Any other is taken to have them: many
 * that do call themselves just `xterm` or `screen`.
 */
const BASIC_TERMINAL =
  /^(linux|vt\d+|ansi|cons25|pcvt25|wsvt25|sun)(-|$)|-(m|mono|8color|16color)$/;

export function appearanceOf(
  env: NodeJS.ProcessEnv,
  { noMouse, noEffects }: { noMouse?: boolean; noEffects?: boolean },
): Appearance {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "";
  return {
    colour: hasColour(env),
    mouse: !noMouse,
    effects: !noEffects,
    unicode: !isBasic(env) && (/utf-?8/i.test(locale) || process.platform === "win32"),
  };
}

export function hasColour(env: NodeJS.ProcessEnv): boolean {
  const isUnwanted =
    env.NO_COLOR || env.NODE_DISABLE_COLORS || /^(0|false)$/.test(env.FORCE_COLOR ?? "");
  return !isUnwanted && !isBasic(env);
}

/** A terminal can say that it has more than its name tells. */
function isBasic({ TERM = "", COLORTERM }: NodeJS.ProcessEnv): boolean {
  return BASIC_TERMINAL.test(TERM) && !COLORTERM && !TERM.includes("256");
}

export function paint(style: Style | undefined, text: string): string {
  return style && text ? `${codeOf(style)}${text}\x1b[0m` : text;
}

/** Text without what this terminal cannot show. A name's letters are left as they are. */
export function adapt({ colour, unicode }: Appearance, text: string): string {
  const styled = colour ? text : text.replace(STYLE_CODE, "");
  return unicode ? styled : styled.replace(/[^ -~]/g, (char) => ASCII[char] ?? char);
}

export function codeOf(style: Style): string {
  return `\x1b[${STYLES[style]}m`;
}
