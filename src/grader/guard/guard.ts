// The guard: finds all that a compiled program uses of the JDK, and which of that is not allowed.
//
// It reads the class files that would be run, and not the sources. So it makes no difference how a
// name is written or imported, and an import that is not used is not there at all. A class file names
// an inherited member by the subclass, as `Clock.start` for `Thread.start`. We follow such a name up
// to the JDK's classes.
import { groupBy } from "../common/groups";
import { type ClassFile, type Reference, readClassFile } from "./classFile";
import type { Member, Target } from "./constants";
import { classesIn, nameIfUnlisted } from "./lookUp";

/** Something that a program uses, and that is not on the list of what is allowed. */
export interface Unlisted {
  /** The name that the compiler was given for its source. */
  readonly sourceName: string;
  /** None for a declaration in a class that has no code. */
  readonly line?: number;
  /** Such as `java.io.FileWriter`. */
  readonly name: string;
}

export interface Uses {
  /** In the order of their sources and lines. */
  readonly unlisted: readonly Unlisted[];
  readonly startsThreads: boolean;
  /** It has a Scanner read whole lines, and also single numbers or words. */
  readonly mixesReads: boolean;
}

/** A program's own classes, by their names. */
type Program = ReadonlyMap<string, ClassFile>;

/** The allowed classes and members that start a thread, by the beginnings of their names. */
const THREAD_STARTERS = [
  "java/lang/Thread.start",
  "java/lang/Thread.of",
  "java/util/Timer.",
  "java/util/concurrent/Executor",
  "java/util/concurrent/ThreadPoolExecutor",
  "java/util/concurrent/Scheduled",
  "java/util/concurrent/ForkJoin",
  "java/util/concurrent/CompletableFuture",
];

const LINE_READER = "java/util/Scanner.nextLine";
const WORD_READERS = ["java/util/Scanner.nextInt", "java/util/Scanner.next"];

export function usesOf(classFiles: readonly Buffer[]): Uses {
  const classes = classFiles.map(readClassFile);
  const program = new Map(classes.map((each) => [each.name, each]));
  const unlisted: Unlisted[] = [];
  const members = new Set<string>();
  for (const own of classes) {
    const { sourceName } = own;
    for (const { line, ...target } of [...declaredBy(own, program), ...own.references]) {
      const inJdk = targetsInJdk(target, program);
      for (const { owner, member } of inJdk) if (member) members.add(`${owner}.${member.name}`);
      const name = inJdk.map(nameIfUnlisted).find(Boolean);
      if (name) unlisted.push({ sourceName, line, name });
    }
    if (own.members.some(({ isNative }) => isNative)) {
      unlisted.push({ sourceName, name: "a native method" });
    }
  }
  return {
    unlisted: inOrder(unlisted),
    startsThreads: [...members].some((name) =>
      THREAD_STARTERS.some((start) => name.startsWith(start)),
    ),
    mixesReads: members.has(LINE_READER) && WORD_READERS.some((name) => members.has(name)),
  };
}

/**
 * What a class uses without any instruction: its supertypes, and the methods that it inherits for
 * its interfaces. A call of such an interface would run the JDK's method, and never name it.
 */
function declaredBy(own: ClassFile, program: Program): Reference[] {
  const interfaces = own.isAbstract ? [] : interfacesOf(own.name, program);
  const methods = interfaces.flatMap(({ members }) => members.filter(({ isVirtual }) => isVirtual));
  const targets = [
    ...[own.superclass, ...own.interfaces].map((owner) => ({ owner })),
    ...methods.map((member) => ({ owner: own.name, member })),
  ];
  // The first reference is usually the constructor's call of `super`, near the top of the class.
  return targets.map((target) => ({ ...target, line: own.references[0]?.line }));
}

/** The member or class of the JDK that this means, if any, and then the JDK's classes in its types. */
function targetsInJdk({ owner, member }: Target, program: Program): Target[] {
  const isArray = owner.startsWith("[");
  const owners = isArray ? [] : ownersInJdk(owner, member, program);
  const types = classesIn((isArray ? owner : "") + (member?.descriptor ?? ""));
  return [
    ...owners.map((name) => ({ owner: name, member })),
    ...types.filter((name) => !program.has(name)).map((name) => ({ owner: name })),
  ];
}

/** We cannot tell which of a class's supertypes in the JDK has the `member`, so we give them all. */
function ownersInJdk(owner: string, member: Member | undefined, program: Program): string[] {
  if (!program.has(owner)) return [owner];
  if (!member || isOwnMember(owner, member, program)) return [];
  return supertypesOf(owner, program).filter((name) => !program.has(name));
}

/** A superclass's method comes before an interface's. So an interface settles only a field. */
function isOwnMember(owner: string, member: Member, program: Program): boolean {
  const declares = ({ members }: ClassFile): boolean =>
    members.some(
      ({ name, descriptor }) => name === member.name && descriptor === member.descriptor,
    );
  const isField = !member.descriptor.startsWith("(");
  const places = [
    ...classChainOf(owner, program),
    ...(isField ? interfacesOf(owner, program) : []),
  ];
  return places.some(declares);
}

/** This class and its superclasses, as far as they are the program's own. */
function classChainOf(name: string, program: Program): ClassFile[] {
  const own = program.get(name);
  return own ? [own, ...classChainOf(own.superclass, program)] : [];
}

/** The program's own interfaces that this class has, also through its supertypes. */
function interfacesOf(name: string, program: Program): ClassFile[] {
  const chain = classChainOf(name, program);
  const supertypes = supertypesOf(name, program).flatMap((each) => program.get(each) ?? []);
  return supertypes.filter((each) => !chain.includes(each));
}

/** This class and all above it, up to and with the first that are the JDK's. */
function supertypesOf(name: string, program: Program): string[] {
  const found = new Set([name]);
  // A name that is added here is looked at in its turn.
  for (const each of found) {
    const own = program.get(each);
    for (const above of own ? [own.superclass, ...own.interfaces] : []) found.add(above);
  }
  return [...found];
}

/** With each only once. */
function inOrder(all: readonly Unlisted[]): Unlisted[] {
  const alike = groupBy(all, ({ sourceName, line, name }) => String([sourceName, line, name]));
  return [...alike.values()]
    .map(([first]) => first)
    .sort((a, b) => a.sourceName.localeCompare(b.sourceName) || (a.line ?? 0) - (b.line ?? 0));
}
