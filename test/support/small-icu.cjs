// Preloaded. On a Node with small ICU, as Fedora's is, this class takes the whole process down.
Intl.Segmenter = class {
  constructor() {
    process.kill(process.pid, "SIGKILL");
  }
};
