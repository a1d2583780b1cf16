import fc from "fast-check";

/** Some bytes, whole and in pieces of one to seven. */
export function cutAnywhere(bytes) {
  const sizes = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1 });
  return fc.tuple(bytes, sizes).map(([whole, cuts]) => {
    const chunks = [];
    for (let at = 0; at < whole.length; at += chunks.at(-1).length) {
      chunks.push(whole.subarray(at, at + cuts[chunks.length % cuts.length]));
    }
    return { whole, chunks };
  });
}
