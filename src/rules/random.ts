/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/**
 * One seed gives an unrelated sequence for each purpose. Otherwise the computer's fleet could be
 * its opponent's, and its aim would depend on how that opponent placed their ships.
 */
const PURPOSES = ["fleet", "computer fleet", "computer aim"] as const;
export type Purpose = (typeof PURPOSES)[number];

export function freshSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** Chris Doty-Humphrey's Small Fast Chaotic generator, on 32 bits. No seed means a fresh one. */
export function createRandom(seed: number | undefined, purpose: Purpose = "fleet"): Random {
  const start = seed ?? freshSeed();
  let a = PURPOSES.indexOf(purpose);
  let b = start | 0;
  let c = (start / 2 ** 32) | 0;
  let counter = 1;

  function next(): number {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  // Neighbouring seeds start out alike.
  for (let round = 0; round < 16; round++) next();
  return (bound) => Math.floor((next() / 2 ** 32) * bound);
}
