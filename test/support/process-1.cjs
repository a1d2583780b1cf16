// Preloaded. As in a container, the program is process 1.
Object.defineProperty(process, "pid", { value: 1 });
