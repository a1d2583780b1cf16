// Runs a command, announces how it ended, and keeps its terminal open until killed.
// Node takes a pseudo-terminal's hang-up for the end of its output, and drops what is still unread.
const { spawnSync } = require("node:child_process");

const [file, ...args] = process.argv.slice(2);
const { status, signal } = spawnSync(file, args, { stdio: "inherit" });
// As a window title, which leaves the screen as it is.
process.stdout.write(`\x1b]2;ended ${signal ?? status}\x07`);
setInterval(() => {}, 60_000);
