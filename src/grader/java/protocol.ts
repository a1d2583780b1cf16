// Every message to and from the Java compiler and runner. channel/Message.java is the other end.
// A message is one line: its type, and then each field as NAME:BASE64, a list's once for each item.

/** How a game ended. "asks" is a read after the last move, and "flood" is endless output. */
export type Ending = "ends" | "asks" | "crash" | "hang" | "flood";

/** What compiler/Survey.java finds in a source. compiler/Feature.java says what each is. */
export type Feature = "FOR" | "DO_WHILE" | "PRINT_BATTLESHIP";

/** A submission's class files, in Base64, in the order of their names. */
export interface Classes {
  readonly classNames: readonly string[];
  readonly classFiles: readonly string[];
}

export interface GameLimits {
  /** How long one reply may compute, and how long it may wait for something other than input. */
  readonly mostBusyMilliseconds: number;
  readonly mostWaitingMilliseconds: number;
  /** How much one reply may print. */
  readonly mostOutputBytes: number;
}

/** What the compiler is told. It answers with "compiled" or "failed". */
export interface CompileOrder {
  readonly type: "compile";
  readonly names: readonly string[];
  readonly texts: readonly string[];
  /** The folder of the runner's classes. If it is "", the sources get no stand-ins. */
  readonly runner: string;
}

/** All the others are for the runner. */
export type Order =
  | CompileOrder
  /** The program for the games that follow. It has no answer. */
  | ({ type: "load"; main: string } & Classes)
  /** Answered by any number of "prompt", and then by "played". */
  | ({ type: "play"; moves: string[] } & GameLimits)
  /** The answer to "prompt": the lines to try at it. None if it asks for a move. */
  | { type: "keys"; keys: string[] };

/** What they tell. */
export type Notice =
  | { type: "failed"; errors: string[] }
  /** `mains` are the classes that java would start. */
  | ({ type: "compiled"; mains: string[]; features: Feature[] } & Classes)
  /** The program reads after printing this line. It `isOver` when no move is left. */
  | { type: "prompt"; line: string; isOver: boolean }
  /** After one that `isLast`, this JVM can play no further game. */
  | ({ type: "played"; isLast: boolean } & Transcript);

/** What a program did in one game. */
export interface Transcript {
  /** What it printed before the first move, and then after each move that it read. */
  readonly outputs: readonly string[];
  /** The same for System.err. */
  readonly errorOutputs: readonly string[];
  /** The lines that were typed at pauses in each of those replies, each with its newline. */
  readonly pauseKeys: readonly string[];
  readonly ending: Ending;
  /** Where it crashed or hung, as FILE:LINE. */
  readonly place: string;
  readonly exception: string;
  /** Its hang was a wait, and not computing. So it might have gone on, had we waited longer. */
  readonly wasWaiting: boolean;
  readonly hasClosedInput: boolean;
}

/** Sets their lines apart from anything that the JVM itself prints. */
const PREFIX = "@@";

export function formatOrder({ type, ...fields }: Order): string {
  const words = Object.entries(fields).flatMap(([name, value]) =>
    [value].flat().map((item) => `${name}:${Buffer.from(String(item)).toString("base64")}`),
  );
  return `${[type, ...words].join(" ")}\n`;
}

/** None for a line that is not the runner's. */
export function parseNotice(line: string): Notice | undefined {
  if (!line.startsWith(PREFIX)) return undefined;
  const [type, ...words] = line.slice(PREFIX.length).split(" ");
  const list = (name: string): string[] =>
    words
      .filter((word) => word.startsWith(`${name}:`))
      .map((word) => Buffer.from(word.slice(name.length + 1), "base64").toString());
  const text = (name: string): string => list(name)[0] ?? "";
  const flag = (name: string): boolean => text(name) === "true";
  switch (type) {
    case "failed":
      return { type, errors: list("errors") };
    case "compiled":
      return {
        type,
        mains: list("mains"),
        features: list("features") as Feature[],
        classNames: list("classNames"),
        classFiles: list("classFiles"),
      };
    case "prompt":
      return { type, line: text("line"), isOver: flag("isOver") };
    case "played":
      return {
        type,
        isLast: flag("isLast"),
        outputs: list("outputs"),
        errorOutputs: list("errorOutputs"),
        pauseKeys: list("pauseKeys"),
        ending: text("ending") as Ending,
        place: text("place"),
        exception: text("exception"),
        wasWaiting: flag("wasWaiting"),
        hasClosedInput: flag("hasClosedInput"),
      };
    default:
      return undefined;
  }
}
