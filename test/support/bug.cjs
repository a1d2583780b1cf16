// Preloaded. SIGURG stands for a bug that throws where nothing catches it.
process.on("SIGURG", () => {
  throw new Error("a bug");
});
