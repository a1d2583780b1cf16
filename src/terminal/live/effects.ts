// The splash or the explosion of a shot. It only changes what is drawn, so no key waits for it.
import { type Cell, isSameCell } from "../../rules/board";
import type { Seat } from "../../rules/game";
import { cellsWith, type Panel, type View } from "../../rules/view";

const STAGES = 4;
const STAGE_MILLISECONDS = 90;

export interface Effects {
  /** Starts an effect on each cell that has been shot at, or has sunk, since the last view. */
  watch(view: View): void;
  /** How far the effect on this cell has come, from 0 up to 1. None if there is none. */
  effectAt(panel: Panel, cell: Cell): number | undefined;
  stop(): void;
}

export function createEffects(redraw: () => void): Effects {
  const seen = new Map<Seat | undefined, Panel["grid"]>();
  let struck: { owner: Seat | undefined; cell: Cell }[] = [];
  let stage = 0;
  let timer: NodeJS.Timeout | undefined;

  function stop(): void {
    clearInterval(timer);
    struck = [];
  }

  return {
    watch({ panels }) {
      const fresh = panels.flatMap(({ owner, grid }) => {
        const before = seen.get(owner) ?? grid;
        seen.set(owner, grid);
        const isStruck = (sign: string, { row, column }: Cell): boolean =>
          "XO#*".includes(sign) && sign !== before[row]?.[column];
        return cellsWith(grid, isStruck).map((cell) => ({ owner, cell }));
      });
      if (fresh.length === 0) return;
      stop();
      struck = fresh;
      stage = 0;
      timer = setInterval(() => {
        if (++stage === STAGES) stop();
        redraw();
      }, STAGE_MILLISECONDS);
    },
    effectAt: (panel, at) =>
      struck.some(({ owner, cell }) => owner === panel.owner && isSameCell(cell, at))
        ? stage / STAGES
        : undefined,
    stop,
  };
}
