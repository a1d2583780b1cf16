import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Tests wait for text or for an exit. This only ends one that would wait for ever.
    testTimeout: 60_000,
    setupFiles: ["test/support/setup.ts"],
  },
});
