// One JVM, with the compiler or the runner in it. We send it orders, and it answers with notices.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { killGroup, OWN_GROUP } from "../common/run";
import { formatOrder, type Notice, type Order, parseNotice } from "./protocol";

const FLAGS = [
  // A quick start, and little memory
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Xmx256m",
  // A crash keeps its line, however often it happens
  "-XX:-OmitStackTraceInFastThrow",
  // The JVM's own warnings may quote a thread's name, and must stay out of our messages
  "-Xlog:disable",
  "-XX:+DisplayVMOutputToStderr",
  // The same on every machine
  "-Djava.awt.headless=true",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
];
/** All of the teacher's variables that a JVM gets. It may need them to find its libraries. */
const NEEDED_TO_START = ["SystemRoot", "LD_LIBRARY_PATH"];
/**
 * A trusted program can get round the runner and write to the JVM's real stdout. If this much comes
 * for one order, we end the JVM.
 */
const MOST_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface Jvm {
  send(order: Order): void;
  /** None once the JVM has ended. */
  receive(): Promise<Notice | undefined>;
  /** Ends it, with whatever it started. */
  close(): Promise<void>;
}

/** `args` follow the path of `java` and its usual options. */
export function startJvm(java: string, args: readonly string[], cwd: string): Jvm {
  const child = spawn(java, [...FLAGS, ...args], {
    ...OWN_GROUP,
    cwd,
    env: bareEnvironment(),
    stdio: ["pipe", "pipe", "ignore"],
  });
  const kill = (): void => killGroup(child);
  const reader = createInterface({ input: child.stdout });
  const lines = reader[Symbol.asyncIterator]();
  const ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  // A process that the program started may hold the output open.
  child.on("exit", kill);
  // A JVM that has gone shows in the end of its output.
  child.stdin.on("error", () => {});
  let outputBytes = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    outputBytes += chunk.length;
    if (outputBytes > MOST_OUTPUT_BYTES) kill();
  });

  return {
    send(order) {
      outputBytes = 0;
      child.stdin.write(formatOrder(order));
    },
    async receive() {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const notice = parseNotice(line.value);
        if (notice) return notice;
      }
      return undefined;
    },
    async close() {
      kill();
      reader.close();
      child.stdout.destroy();
      await ended;
    },
  };
}

function bareEnvironment(): NodeJS.ProcessEnv {
  const needed = NEEDED_TO_START.map((name) => [name, process.env[name]]);
  return { ...Object.fromEntries(needed), LC_ALL: "C.UTF-8" };
}
