// Every picture of the live screen, as data. A character is one pixel, and "." is see-through.

/** Each pixel's colour in the 256-colour palette: in the light, and on an idle board. */
// biome-ignore format: a table is read by its rows
export const PALETTE: Record<string, readonly [lit: number, dim: number]> = {
  // Water in two shades, the crosshair's row and column, and the last shot's cell
  1: [25, 17], 2: [26, 18], 3: [31, 17], 4: [32, 18], 5: [26, 25],
  // Hull, deck, dark steel, white, foam
  h: [252, 247], d: [246, 242], k: [238, 237], w: [231, 251], f: [159, 110],
  // Yellow, orange, red, Player 2's pink, and a wreck's rim and inside
  y: [226, 178], o: [208, 166], r: [160, 124], p: [213, 170], b: [131, 95], c: [52, 52],
  // A ship that would fit, and one that would not
  g: [120, 120], n: [209, 209],
};

/** The pictures of a sheet, from left to right. A hull lies across, with its bow to the right. */
// biome-ignore format: a table is read by its rows
export const SPRITES = [
  "boat", "wreck", "flag", "fire", "splash", "clear", "cross", "stern", "middle", "bow",
] as const;

/**
 * By the size of a cell in pixels. A cell takes the largest picture that fits: enlarged if it fits
 * twice or more, and with a margin for the rest.
 */
export const SHEETS: Record<number, readonly string[]> = {
  4: [
    ".w.. .y.. .wpp ..y. .... .... w..w .hhh hhhh hhh.",
    ".ww. oyo. .wp. .oyy .ff. .... .ww. .hdd dkkd dddh",
    "hhhh krrk kkkk oyyo .ff. .k.. .ww. .hhh hhhh hhh.",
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

/** Letters for a banner, in the order of LETTERS. */
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!-";
export const FONT: readonly string[] = [
  ".#. ##. .## ##. ### ### .## #.# # ..# #.# #.. #...# #..# .##. ##. .##. ##. .## ###",
  "#.# #.# #.. #.# #.. #.. #.. #.# # ..# #.# #.. ##.## ##.# #..# #.# #..# #.# #.. .#.",
  "### ##. #.. #.# ##. ##. #.# ### # ..# ##. #.. #.#.# #.## #..# ##. #..# ##. .#. .#.",
  "#.# #.# #.. #.# #.. #.. #.# #.# # #.# #.# #.. #...# #..# #..# #.. #.#. #.# ..# .#.",
  "#.# ##. .## ##. ### #.. .## #.# # .#. #.# ### #...# #..# .##. #.. .#.# #.# ##. .#.",
  "#.# #.# #...# #.# #.# ### ### .#. ##. ##. #.# ### .## ### ### ### # ..",
  "#.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # ..",
  "#.# #.# #.#.# .#. .#. .#. #.# .#. .#. .#. ### ##. ### .#. ### ### # ##",
  "#.# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# . ..",
  "### .#. #...# #.# .#. ### ### ### ### ##. ..# ##. ### .#. ### ##. # ..",
];
