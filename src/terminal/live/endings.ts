// What the finished games leave on the normal screen when the live screen closes.
import type { News, View } from "../../rules/view";
import type { Size } from "../device/screen";
import type { Appearance } from "../device/style";
import { layOutEnding } from "../layout/ending";

export interface Endings {
  /** The `view` is made only at the end, so that it has any name that was given meanwhile. */
  add(view: () => View, news: readonly News[]): void;
  /** Says whether the players are still at the last ending, or have gone on to something else. */
  setCurrent(isCurrent: boolean): void;
  /** The current ending in full. An earlier one is only its score, so that it cannot mislead. */
  layOut(size: Size, appearance: Appearance): string[];
}

export function createEndings(): Endings {
  const all: { view: () => View; news: readonly News[] }[] = [];
  let isLastCurrent = false;
  return {
    add(view, news) {
      all.push({ view, news });
      isLastCurrent = true;
    },
    setCurrent(isCurrent) {
      isLastCurrent = isCurrent;
    },
    layOut: (size, appearance) =>
      all.flatMap(({ view, news }, index) => {
        const isCurrent = isLastCurrent && index === all.length - 1;
        return isCurrent ? layOutEnding(view(), news, size, appearance) : (view().score ?? []);
      }),
  };
}
