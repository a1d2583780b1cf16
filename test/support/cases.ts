// How many cases a property tries. `CASES=1000 npm test -- NAME` tries that many in a long run.

export const cases = (usual) => ({ numRuns: Number(process.env.CASES ?? usual) });
