// Every picture of the live screen, as data. A character is one pixel, and "." is see-through.

/** Each pixel's colour in the 256-colour palette: in the light, and on an idle board. */
export const PALETTE: Record<string, { readonly lit: number; readonly dim: number }> = {
  1: { lit: 25, dim: 17 }, // water
  2: { lit: 26, dim: 18 }, // water's other shade
  3: { lit: 31, dim: 17 }, // water in the crosshair's row and column
  4: { lit: 32, dim: 18 }, // its other shade
  5: { lit: 26, dim: 25 }, // water at the last shot
  h: { lit: 252, dim: 247 }, // hull
  d: { lit: 246, dim: 242 }, // deck
  k: { lit: 238, dim: 237 }, // dark steel
  w: { lit: 231, dim: 251 }, // white
  f: { lit: 159, dim: 110 }, // foam
  m: { lit: 74, dim: 61 }, // a miss that is not the last shot
  y: { lit: 226, dim: 220 }, // yellow
  o: { lit: 208, dim: 202 }, // orange
  r: { lit: 160, dim: 124 }, // red
  p: { lit: 213, dim: 170 }, // Player 2's pink
  b: { lit: 167, dim: 131 }, // a wreck's rim
  c: { lit: 52, dim: 52 }, // a wreck's inside
  g: { lit: 120, dim: 120 }, // a ship that would fit
  n: { lit: 209, dim: 209 }, // a ship that would not
};

/** The pictures of a sheet, from left to right. A hull lies across, with its bow to the right. */
// biome-ignore format: a table is read by its rows
export const SPRITES = [
  "boat", "wreck", "flag", "fire", "splash", "clear", "cross", "stern", "middle", "bow",
] as const;

/**
 * The sheets, by the size of their pictures in pixels. A cell takes a picture that fits it,
 * enlarges that as far as it can, and has a margin around it. Each hull leaves some water, so that
 * two ships that touch can be told apart.
 */
export const SHEETS: Record<number, readonly string[]> = {
  4: [
    ".w.. .y.. .wpp ..y. .... .... w..w .hhh hhhh hh..",
    ".ww. oyo. .wp. .oyy .ff. .... .ww. .hdd dkkd ddh.",
    "hhhh krrk kkkk oyyo .ff. .k.. .ww. .hhh hhhh hh..",
    ".dd. .kk. .kk. .rr. .... .... w..w .... .... ....",
  ],
  6: [
    "...... ..y... ..wpp. ..y... ...... ...... ...... ...... ...... ......",
    "..w... .oyo.. ..wppp ..yo.. ..ff.. ...... .w..w. .hhhhh hhhhhh hhh...",
    ".wwwk. .ryyr. ..w... .oyyo. .f..f. ..kk.. ..ww.. .hdddd ddkkdd dddhh.",
    "hhhhhh kkrrkk kkkkkk royyor .f..f. ...... ..ww.. .hdddd ddkkdd dddhhh",
    ".dddd. .kkkk. .kkkk. .royr. ..ff.. ...... .w..w. .hhhhh hhhhhh hhhh..",
    "...... ...... ...... ..rr.. ...... ...... ...... ...... ...... ......",
  ],
  8: [
    "........ ...y.... ...wpp.. ...y.... ........ ........ ........ ........ ........ ........",
    "...k.... ...yo... ...wpppp ...yo... ...ff... ........ .w....w. ..hhhhhh hhhhhhhh hhhh....",
    "..wwk... .r.yyo.. ...wpp.. .r.yyo.. ..f..f.. ........ ..w..w.. .hdddddd dddddddd ddddhh..",
    ".wwwwkk. .oyyyor. ...w.... .oyyyo.r .f.ww.f. ...kk... ...ww... .hddwwdd dkkkkddd dkddddhh",
    "hhhhhhhh kkroyrkk kkkkkkkk royywyor .f.ww.f. ........ ...ww... .hddwwdd dkkkkkkd dkddddhh",
    ".hhhhhh. .kkrrkk. .kkkkkk. royyyyor ..f..f.. ........ ..w..w.. .hdddddd dddddddd ddddhh..",
    "..dddd.. ..kkkk.. ..kkkk.. .royyor. ...ff... ........ .w....w. ..hhhhhh hhhhhhhh hhhh....",
    "........ ........ ........ ..rrrr.. ........ ........ ........ ........ ........ ........",
  ],
  12: [
    "............ .....y...... ............ .....y...... ............ ............",
    ".....k...... .....yo..r.. ....wppp.... .....yo..... ....ffff.... ............",
    ".....k...... ..r.oyyo.... ....wppppp.. ..r.oyyo.... ...f....f... ............",
    "...k.ww..... ..ooyyyo.r.. ....wppp.... ..ooyyyo..r. ..f......f.. ............",
    "...kwwww.... .royywyyoo.. ....w....... .royyyyyoor. .f...ww...f. ............",
    "..wwwkww.kkk .royywwyyor. ....w....... .royywyyyor. .f..w..w..f. .....kk.....",
    "..wwwwwwwk.. ..royyyyor.. ...kkkk..... rooyywwyyoor .f..w..w..f. .....kk.....",
    "hhhhhhhhhhhh kkkrroorrkkk kkkkkkkkkkkk rooyywwyyoor .f...ww...f. ............",
    ".hhkhhkhhhh. .kkkkrrkkkk. .kkkkkkkkkk. .rooyyyyoor. ..f......f.. ............",
    "..dddddddd.. ..kkkkkkkk.. ..kkkkkkkk.. ..rooyyoor.. ...f....f... ............",
    ".f.ff..ff.f. .f.ff..ff.f. .f.ff..ff.f. ...rrrrrr... ....ffff.... ............",
    "............ ............ ............ ............ ............ ............",
  ],
};

/** A banner's letters, five pixels high. FONT has those up to T, and below them the rest. */
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!-()";
export const FONT: readonly string[] = [
  ".#. ##. .## ##. ### ### .## #.# # ..# #.# #.. #...# #..# .##. ##. .##. ##. .## ###",
  "#.# #.# #.. #.# #.. #.. #.. #.# # ..# #.# #.. ##.## ##.# #..# #.# #..# #.# #.. .#.",
  "### ##. #.. #.# ##. ##. #.# ### # ..# ##. #.. #.#.# #.## #..# ##. #..# ##. .#. .#.",
  "#.# #.# #.. #.# #.. #.. #.# #.# # #.# #.# #.. #...# #..# #..# #.. #.#. #.# ..# .#.",
  "#.# ##. .## ##. ### #.. .## #.# # .#. #.# ### #...# #..# .##. #.. .#.# #.# ##. .#.",
  "#.# #.# #...# #.# #.# ### ### .#. ##. ##. #.# ### .## ### ### ### # .. .# #.",
  "#.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # .. #. .#",
  "#.# #.# #.#.# .#. .#. .#. #.# .#. .#. .#. ### ##. ### .#. ### ### # ## #. .#",
  "#.# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# . .. #. .#",
  "### .#. #...# #.# .#. ### ### ### ### ##. ..# ##. ### .#. ### ##. # .. .# #.",
];
