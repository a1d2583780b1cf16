// Looks up a class or a member of the JDK in the list of what is allowed.
import { CLASSES, MEMBERS, TAKEN_OFF } from "./allowed";
import type { Member, Target } from "./constants";

const OF_EVERY_OBJECT = wordsOf("equals hashCode toString getClass wait notify notifyAll");
/** One type in a descriptor: `I`, `Ljava/lang/String;` or `[[C`. */
const TYPE = /(?<brackets>\[*)(?:L(?<name>[^;]+);|(?<letter>[A-Z]))/g;
// biome-ignore format: a table is read by its rows
const PRIMITIVES: Record<string, string> = {
  B: "byte", C: "char", D: "double", F: "float", I: "int", J: "long", S: "short", Z: "boolean",
};

const WHOLE = new Set(
  Object.entries(CLASSES).flatMap(([inPackage, names]) =>
    wordsOf(names).map((name) => `${inPackage}.${name}`),
  ),
);
const ONLY = byClass(MEMBERS);
const EXCEPT = byClass(TAKEN_OFF);

/** Its name for a person, such as `java.lang.System.getenv`. None if it is on the list. */
export function nameIfUnlisted({ owner, member }: Target): string | undefined {
  const name = owner.replaceAll("/", ".");
  const only = ONLY.get(name);
  if (!only && !WHOLE.has(name)) return name;
  if (!member || OF_EVERY_OBJECT.includes(member.name)) return undefined;

  const isConstructor = member.name === "<init>";
  const word = isConstructor ? "new" : member.name;
  const parameters = `(${parametersOf(member)})`;
  const isListed = only
    ? only.has(word) || only.has(word + parameters)
    : !EXCEPT.get(name)?.has(word);
  if (isListed) return undefined;
  return isConstructor ? `new ${name}${parameters}` : `${name}.${word}`;
}

/** The classes among the types of a descriptor, and those that its arrays hold. */
export function classesIn(descriptor: string): string[] {
  return [...descriptor.matchAll(TYPE)].flatMap(({ groups }) => groups?.name ?? []);
}

/** Such as `OutputStream,boolean`. */
function parametersOf({ descriptor }: Member): string {
  const types = descriptor.slice(0, descriptor.indexOf(")") + 1).matchAll(TYPE);
  const names = [...types].map(({ groups = {} }) => {
    const { brackets = "", name, letter = "" } = groups;
    const type = name?.split("/").at(-1) ?? PRIMITIVES[letter];
    return type + "[]".repeat(brackets.length);
  });
  return names.join();
}

function byClass(table: Record<string, string>): Map<string, Set<string>> {
  return new Map(Object.entries(table).map(([name, words]) => [name, new Set(wordsOf(words))]));
}

function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}
