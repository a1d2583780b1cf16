// Preloaded. Touching these streams makes their descriptors non-blocking, as a parent process may.
process.stdin.pause();
process.stdout.write("");
