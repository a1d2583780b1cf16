// A class file's table of constants, through which its code names all that it uses.
import type { Reader } from "./bytes";

export interface Member {
  /** A constructor's is `<init>`. */
  readonly name: string;
  /** Its types as the JVM writes them: `(Ljava/lang/String;)V` for a method, `I` for a field. */
  readonly descriptor: string;
}

/** A class, or a member of one. */
export interface Target {
  /** Such as `java/util/Scanner`. For an array it is a descriptor, such as `[I`. */
  readonly owner: string;
  readonly member?: Member;
}

export interface Constants {
  textAt(index: number): string;
  classAt(index: number): string;
  /** `bootstraps` has the indexes of the arguments of each of the class's bootstrap methods. */
  targetsAt(index: number, bootstraps: readonly (readonly number[])[]): Target[];
}

interface Constant {
  readonly kind: string;
  readonly data: Buffer;
}

/** By its tag, the kind of each constant and its size in bytes. A text gives its own size. */
// biome-ignore format: a table is read by its rows
const KINDS: Record<number, { kind: string; size?: number }> = {
  1:  { kind: "text" },
  3:  { kind: "int", size: 4 },
  4:  { kind: "float", size: 4 },
  5:  { kind: "long", size: 8 },
  6:  { kind: "double", size: 8 },
  7:  { kind: "class", size: 2 },
  8:  { kind: "string", size: 2 },
  9:  { kind: "member", size: 4 },
  10: { kind: "member", size: 4 },
  11: { kind: "member", size: 4 },
  12: { kind: "name and type", size: 4 },
  15: { kind: "method handle", size: 3 },
  16: { kind: "method type", size: 2 },
  17: { kind: "computed by javac", size: 4 },
  18: { kind: "dynamic call", size: 4 },
};

export function readConstants(reader: Reader): Constants {
  const table = readTable(reader);
  /** The index of another constant, which stands at this offset in this one. */
  const linkIn = (index: number, offset: number): number =>
    (table[index] as Constant).data.readUInt16BE(offset);
  // The JDK's names are ASCII. This keeps any two other names apart, which UTF-8 would not.
  const textAt = (index: number): string => (table[index] as Constant).data.toString("latin1");
  const classAt = (index: number): string => textAt(linkIn(index, 0));

  function memberAt(index: number): Member {
    return { name: textAt(linkIn(index, 0)), descriptor: textAt(linkIn(index, 2)) };
  }

  const targetsAt: Constants["targetsAt"] = (index, bootstraps) => {
    switch (table[index]?.kind) {
      case "class":
        return [{ owner: classAt(index) }];
      case "member":
        return [{ owner: classAt(linkIn(index, 0)), member: memberAt(linkIn(index, 2)) }];
      case "method handle":
        return targetsAt(linkIn(index, 1), bootstraps);
      case "dynamic call":
        // javac chooses the bootstrap method, as for a lambda. The source chooses its arguments.
        return (bootstraps[linkIn(index, 0)] ?? []).flatMap((each) => targetsAt(each, bootstraps));
      default:
        return [];
    }
  };

  return { textAt, classAt, targetsAt };
}

/** The first index is 1, and a constant of eight bytes takes two. */
function readTable(reader: Reader): Constant[] {
  const table: Constant[] = [];
  const end = reader.number(2);
  for (let index = 1; index < end; index++) {
    const known = KINDS[reader.number(1)];
    if (!known) throw new RangeError("a class file has a constant of a new kind");
    table[index] = { kind: known.kind, data: reader.bytes(known.size ?? reader.number(2)) };
    if (known.size === 8) index++;
  }
  return table;
}
