// What a compiled class declares, and all that its code refers to. Chapter 4 of the Java Virtual
// Machine Specification has the format. Only javac's own output is read here.
import { createReader, type Reader } from "./bytes";
import { type Constants, type Member, readConstants, type Target } from "./constants";
import { constantsIn } from "./instructions";

export interface Reference extends Target {
  /** In the source. */
  readonly line?: number;
}

export interface Declared extends Member {
  readonly isNative: boolean;
  /** It is neither static nor private, so another class's method may run in its place. */
  readonly isVirtual: boolean;
}

export interface ClassFile {
  readonly name: string;
  readonly sourceName: string;
  readonly superclass: string;
  readonly interfaces: readonly string[];
  /** It is an abstract class or an interface. */
  readonly isAbstract: boolean;
  /** Its fields and methods. */
  readonly members: readonly Declared[];
  readonly references: readonly Reference[];
}

/** The bytes of each, by its name. */
type Attributes = ReadonlyMap<string, Buffer>;

const FLAGS = { private: 0x2, static: 0x8, native: 0x100, abstract: 0x400 };
/** A magic number, and the format's version. */
const HEADER_BYTES = 8;
/** How much room a method needs for its operands and its variables. */
const ROOM_BYTES = 4;
const CATCH_BYTES = 8;

export function readClassFile(bytes: Buffer): ClassFile {
  const reader = createReader(bytes.subarray(HEADER_BYTES));
  const constants = readConstants(reader);
  const readClass = (): string => constants.classAt(reader.number(2));
  const flags = reader.number(2);
  const name = readClass();
  const superclass = readClass();
  const interfaces = reader.list(readClass);
  const fields = reader.list(() => readMember(reader, constants));
  const methods = reader.list(() => readMember(reader, constants));
  const attributes = readAttributes(reader, constants);

  const bootstraps = bootstrapsIn(attributes);
  return {
    name,
    sourceName: constants.textAt((attributes.get("SourceFile") as Buffer).readUInt16BE()),
    superclass,
    interfaces,
    isAbstract: (flags & FLAGS.abstract) !== 0,
    members: [...fields, ...methods],
    references: methods.flatMap(({ code }) =>
      code ? referencesIn(createReader(code), constants, bootstraps) : [],
    ),
  };
}

function readMember(reader: Reader, constants: Constants): Declared & { code?: Buffer } {
  const flags = reader.number(2);
  return {
    name: constants.textAt(reader.number(2)),
    descriptor: constants.textAt(reader.number(2)),
    isNative: (flags & FLAGS.native) !== 0,
    isVirtual: (flags & (FLAGS.private | FLAGS.static)) === 0,
    code: readAttributes(reader, constants).get("Code"),
  };
}

function readAttributes(reader: Reader, { textAt }: Constants): Attributes {
  const attributes = reader.list(() => {
    const name = textAt(reader.number(2));
    const length = reader.number(4);
    return [name, reader.bytes(length)] as const;
  });
  return new Map(attributes);
}

/** The indexes of each one's arguments. */
function bootstrapsIn(attributes: Attributes): number[][] {
  return listIn(attributes, "BootstrapMethods", (reader) => {
    const _method = reader.number(2);
    return reader.list(() => reader.number(2));
  });
}

function referencesIn(reader: Reader, constants: Constants, bootstraps: number[][]): Reference[] {
  reader.bytes(ROOM_BYTES);
  const instructions = reader.bytes(reader.number(4));
  reader.list(() => reader.bytes(CATCH_BYTES));
  const lines = linesIn(readAttributes(reader, constants), instructions.length);
  return constantsIn(instructions).flatMap(({ offset, index }) =>
    constants.targetsAt(index, bootstraps).map((target) => ({ ...target, line: lines[offset] })),
  );
}

/** The line of each of a method's `length` bytes. */
function linesIn(attributes: Attributes, length: number): (number | undefined)[] {
  const entries = listIn(attributes, "LineNumberTable", (reader) => {
    const offset = reader.number(2);
    const line = reader.number(2);
    return [offset, line];
  });
  const starts = new Map(entries);
  const lines: (number | undefined)[] = [];
  for (let offset = 0; offset < length; offset++) lines.push(starts.get(offset) ?? lines.at(-1));
  return lines;
}

/** Empty if there is no attribute of that name. */
function listIn<const T>(
  attributes: Attributes,
  name: string,
  readItem: (reader: Reader) => T,
): T[] {
  const bytes = attributes.get(name);
  if (!bytes) return [];
  const reader = createReader(bytes);
  return reader.list(() => readItem(reader));
}
