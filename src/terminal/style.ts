// Colours and symbols that suit the terminal, and the measuring of text that may have them.
import { stripVTControlCharacters } from "node:util";

/** What the terminal can show. */
export interface Appearance {
  readonly colour: boolean;
  readonly unicode: boolean;
}

/**
 * Colours of the 256-colour palette, which themes leave alone. A tile brings its own background.
 * Text has none, so it takes a middle tone: a contrast of about 4 or more on black and on white.
 */
const STYLES = {
  bold: "1",
  quiet: "38;5;243",
  accent: "1;38;5;32",
  hit: "1;38;5;196",
  miss: "38;5;31",
  sunk: "1;38;5;164",
  won: "1;38;5;28",
  lost: "1;38;5;196",
  warning: "38;5;130",
  banner: "1;38;5;231;48;5;25",
  sea: "38;5;153;48;5;24",
  otherSea: "38;5;153;48;5;25",
  seaInLine: "38;5;231;48;5;31",
  clearSea: "38;5;153;48;5;17",
  hull0: "1;38;5;16;48;5;251",
  hull1: "1;38;5;16;48;5;246",
  hull2: "1;38;5;16;48;5;144",
  fire: "1;38;5;231;48;5;160",
  otherFire: "1;38;5;231;48;5;91",
  foam: "1;38;5;17;48;5;117",
  wreck: "1;38;5;223;48;5;52",
  fits: "1;38;5;16;48;5;114",
  clashes: "1;38;5;16;48;5;209",
  aimed: "1;38;5;16;48;5;220",
};
export type Style = keyof typeof STYLES;

/** Terminals measure by code point, so that is done here too, and not by grapheme. */
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu;
const DOUBLE_WIDTH =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}]|(?!\p{RI})\p{Emoji_Presentation}/gu;

export function appearanceOf(env: NodeJS.ProcessEnv): Appearance {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "";
  return {
    colour: !env.NO_COLOR && !env.NODE_DISABLE_COLORS && !/^(0|false)$/.test(env.FORCE_COLOR ?? ""),
    unicode: /utf-?8/i.test(locale) || process.platform === "win32",
  };
}

export function paint(appearance: Appearance, style: Style | undefined, text: string): string {
  return appearance.colour && style && text ? `${codeOf(style)}${text}\x1b[0m` : text;
}

export function codeOf(style: Style): string {
  return `\x1b[${STYLES[style]}m`;
}

export function widthOf(text: string): number {
  return [...stripVTControlCharacters(text).replace(ZERO_WIDTH, "").replace(DOUBLE_WIDTH, "  ")]
    .length;
}

export function padTo(width: number, text: string): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function centre(width: number, text: string): string {
  return " ".repeat(Math.max(0, Math.floor((width - widthOf(text)) / 2))) + text;
}

/** Joins pieces into as few lines as `width` allows, without breaking a piece. */
export function wrap(pieces: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${separator}${piece}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}

export function wrapWords(text: string, width: number): string[] {
  return wrap(text.split(" "), " ", width);
}
