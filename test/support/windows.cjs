// Preloaded. The program takes this for Windows, and what goes through its streams is marked.
Object.defineProperty(process, "platform", { value: "win32" });
for (const stream of [process.stdout, process.stderr]) {
  const write = stream.write.bind(stream);
  stream.write = (text) => write(text && `«${text}»`);
}
