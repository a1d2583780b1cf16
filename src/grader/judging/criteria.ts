// How each criterion is checked. The compiler refuses one that is in none of these tables.
import type { Criterion } from "../common/rubric";
import type { Check } from "./checks";
import { checkFinalBoards, checkWin } from "./ending";
import { checkHistory, checkResult, checkTurns } from "./firing";
import { checkHiding, checkLocationBoard, checkPrompts } from "./placing";
import type { Step } from "./steps";

/** By the kind of move that must be rejected. mistakes.ts checks these. */
export const MISTAKES = {
  "ship off-board": { criterion: "ship-off-board", rule: "shipOff" },
  "ship repeated": { criterion: "ship-duplicate", rule: "shipRepeated" },
  "shot off-board": { criterion: "shot-off-board", rule: "shotOff" },
  "shot repeated": { criterion: "shot-repeated", rule: "shotRepeated" },
} as const;

/** Each is a feature of the source, and has a rule of the criterion's name. */
export const SOURCE_CRITERIA = [
  { criterion: "for", feature: "FOR" },
  { criterion: "do-while", feature: "DO_WHILE" },
  { criterion: "printBattleShip", feature: "PRINT_BATTLESHIP" },
] as const;

type CheckedElsewhere =
  | (typeof MISTAKES)[keyof typeof MISTAKES]["criterion"]
  | (typeof SOURCE_CRITERIA)[number]["criterion"]
  | "wording";

/** The checks of a reply to a good move, in the order in which a reply prints what they look for. */
export const REPLY_CHECKS: Record<Exclude<Criterion, CheckedElsewhere>, (step: Step) => Check[]> = {
  "location-board": checkLocationBoard,
  "blank-lines": checkHiding,
  "hit-and-miss": checkResult,
  "target-history": checkHistory,
  win: checkWin,
  "final-boards": checkFinalBoards,
  prompts: checkPrompts,
  turns: checkTurns,
};
