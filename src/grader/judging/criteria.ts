// How each criterion is checked: by a mistake, in the source, by slips, or in each reply.
import type { Criterion } from "../common/rubric";

/** By the kind of move that must be rejected. mistakes.ts checks these. */
export const MISTAKES = {
  "ship off-board": { criterion: "ship-off-board", name: "shipOff" },
  "ship repeated": { criterion: "ship-duplicate", name: "shipRepeated" },
  "shot off-board": { criterion: "shot-off-board", name: "shotOff" },
  "shot repeated": { criterion: "shot-repeated", name: "shotRepeated" },
} as const;

/** Each is a feature of the source, and has a fault of the criterion's name. */
export const SOURCE_CRITERIA = [
  { criterion: "for", feature: "FOR" },
  { criterion: "do-while", feature: "DO_WHILE" },
  { criterion: "printBattleShip", feature: "PRINT_BATTLESHIP" },
] as const;

/** All the others, but for wording. ordinary.ts must have a check for each. */
export type ReplyCriterion = Exclude<
  Criterion,
  | (typeof MISTAKES)[keyof typeof MISTAKES]["criterion"]
  | (typeof SOURCE_CRITERIA)[number]["criterion"]
  | "wording"
>;
