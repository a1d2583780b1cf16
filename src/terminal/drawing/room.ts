// A window has only so many lines, so they are handed out in order of need.

export function createRoom(lines: number) {
  let free = lines;
  /** As many as there are, up to `count`. */
  function reserve(count: number): number {
    const granted = Math.max(0, Math.min(count, free));
    free -= granted;
    return granted;
  }
  /** The first of `offers` that there is room for in place of `held`, or else that. */
  function trade(held: string[], offers: readonly string[][]): string[] {
    const taken = offers.find(({ length }) => length <= free + held.length) ?? held;
    free -= taken.length - held.length;
    return taken;
  }
  return { free: () => free, reserve, trade, claim: (wanted: string[]) => trade([], [wanted]) };
}
