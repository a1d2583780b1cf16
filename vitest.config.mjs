import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** These take long, so they must not be left to the end, when other cores would stand idle. */
const FIRST = /(trial|grade|week|secrets|network|check|menu|staying)\.test/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isFirst = ({ moduleId }) => FIRST.test(moduleId);
    return (await super.sort(files)).sort((a, b) => isFirst(b) - isFirst(a));
  }
}

export default defineConfig({
  test: {
    // Tests wait for text or for an exit. This only ends one that would wait for ever.
    // A long run of the properties has no limit.
    testTimeout: process.env.CASES ? 0 : 60_000,
    // Most tests wait for another process, so more of them than there are cores can run at once.
    maxWorkers: availableParallelism() + 3,
    // A process for each file would load and warm up the same modules again and again.
    isolate: false,
    execArgv: [
      // The properties make much short-lived garbage, which a larger young heap collects less often.
      "--max-semi-space-size=64",
      // Every core is busy already, and no test runs long enough to repay much optimizing.
      "--single-threaded-gc",
      "--no-turbo-inlining",
    ],
    sequence: { sequencer: LongestFirst },
    setupFiles: ["test/support/setup.ts"],
  },
});
