import fc from "fast-check";

// Seeded, so that a run can be repeated.
fc.configureGlobal({ seed: 1331 });
