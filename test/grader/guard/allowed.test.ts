// The list of what is allowed, held against the JDK on the PATH. If a test fails with a newer JDK,
// read the members that it names. Take each off the list, or except it here with its reason.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { CLASSES, MEMBERS } from "../../../src/grader/guard/allowed";
import { classesIn, nameIfUnlisted } from "../../../src/grader/guard/lookUp";
import { HAS_JDK, JDK } from "../../support/java";
import { pathOf } from "../../support/program";

const TEXT = /java\/lang\/(String|CharSequence);/;
const WAYS_OUT =
  /File|Path|UR[LI]|Socket|Channel|Process|Loader|Module|Bundle|Properties|Provider|Object(In|Out)put|Console|ThreadGroup|reflect|MethodHandle/;
const NAMES_OF_WAYS_OUT =
  /file|path|load|exec(?!ut)|command|resource|bundle|propert|getenv|provider|library|class(?!Name)/i;

/** Each reason, with the members that it excuses. `Class.*` is every suspect member of a class. */
const EXCEPTIONS = {
  "it takes a message or a label": `
    Throwable.new Enum.new Thread.new Timer.new StackTraceElement.new Character$Subset.new
    Objects.requireNonNull Objects.toString LogRecord.new Logger.getLogger System.getLogger`,
  "it takes text to hold, compare or print": `
    String.* StringBuilder.* StringBuffer.* CharSequence.* Appendable.* IO.readln StringReader.new
    StringTokenizer.new StringJoiner.new StringCharacterIterator.new Scanner.new Normalizer.*
    Collectors.joining Writer.* BufferedWriter.* CharArrayWriter.* FilterWriter.* StringWriter.*
    OutputStreamWriter.* PrintWriter.write PrintWriter.append PrintStream.append DataOutput.*
    DataOutputStream.* Character.* HexFormat.* Reader.of BufferedReader.of CharArrayReader.of
    FilterReader.of InputStreamReader.of LineNumberReader.of PushbackReader.of StringReader.of`,
  "it reads a value or a pattern from text": `
    *.valueOf *.parse *.parseObject *.decode *.parseBoolean *.parseByte *.parseShort *.parseInt
    *.parseUnsignedInt *.parseLong *.parseUnsignedLong *.parseFloat *.parseDouble
    Boolean.new Byte.new Short.new Integer.new Long.new Float.new Double.new
    BigDecimal.new BigInteger.new MathContext.new UUID.fromString Date.new Pattern.*
    Matcher.quoteReplacement DecimalFormat.new ChoiceFormat.new MessageFormat.* SimpleDateFormat.new
    DateTimeFormatter.*`,
  "it names a charset, a zone, a language or the like, of which the JDK has a fixed table": `
    Charset.* InputStreamReader.new ByteArrayOutputStream.toString PrintStream.new *.setEncoding
    Character$UnicodeBlock.forName Character$UnicodeScript.forName TimeZone.getTimeZone ZoneId.*
    ZoneOffset.* Locale.* Currency.getInstance RandomGenerator.of`,
  "it takes or gives a Class, of which only the name and the type can be asked": `
    *.getClass *.getDeclaringClass Arrays.copyOf Arrays.copyOfRange Collections.* EnumSet.allOf
    EnumSet.noneOf EnumMap.new Class.isAssignableFrom IllegalFormatConversionException.*
    Executors.privilegedCallableUsingCurrentClassLoader`,
  "it gives a name as text, and opens nothing": `
    StackTraceElement.* SerializedLambda.* Formatter.formatMessage`,
  "it runs the program's own task": "ForkJoinTask.exec",
};

describe.runIf(HAS_JDK)(`in JDK ${JDK}`, () => {
  const whole = Object.entries(CLASSES).flatMap(([inPackage, names]) =>
    wordsOf(names).map((name) => `${inPackage}.${name}`),
  );
  const { stdout = "" } = spawnSync(
    "java",
    [pathOf("test/support/Members.java"), ...whole, ...Object.keys(MEMBERS)],
    { encoding: "utf8", maxBuffer: 2 ** 26 },
  );
  const rows = String(stdout).trim().split(/\r?\n/).map(wordsOf);
  const members = rows
    .filter((row) => row.length > 1)
    .map(([owner, name, descriptor, kind, ...thrown]) => ({
      owner,
      name,
      descriptor,
      kind,
      thrown,
    }));
  const allowed = members.filter(({ owner, name, descriptor }) => {
    const types = classesIn(descriptor).map((type) => ({ owner: type }));
    return ![{ owner, member: { name, descriptor } }, ...types].some(nameIfUnlisted);
  });

  test("no allowed member takes or gives a file, a process, a loader or the like", () => {
    expect(allowed.length).toBeGreaterThan(5000);
    const leadsOut = (type) => WAYS_OUT.test(type) && !/Exception|ConsoleHandler/.test(type);
    const leading = allowed.filter(({ descriptor }) => classesIn(descriptor).some(leadsOut));
    expect(leading).toEqual([]);
  });

  test("each member that could name a file, a class or a command is excepted with a reason", () => {
    const excepted = new Set(Object.values(EXCEPTIONS).flatMap(wordsOf));
    const isExcepted = ([type, name]) =>
      [`${type}.${name}`, `${type}.*`, `*.${name}`].some((each) => excepted.has(each));
    const suspects = allowed.filter(couldName).map(shortNameOf);
    expect(suspects.length).toBeGreaterThan(100);
    expect([...new Set(suspects.filter((each) => !isExcepted(each)).map(String))]).toEqual([]);
  });

  test("no allowed member opens a file or reads a property by its name, whatever is excepted", () => {
    const opens = ({ thrown }) => thrown.some((name) => /FileNotFound|ClassNotFound/.test(name));
    const reads = ({ name, kind }) => kind === "static" && /^get(Boolean|Integer|Long)$/.test(name);
    expect(members.filter(opens).length).toBeGreaterThan(5);
    expect(allowed.filter((member) => opens(member) || reads(member))).toEqual([]);
  });

  test("every class of the list is in this JDK, or came after it", () => {
    const absent = rows.filter((row) => row.length === 1).flat();
    const newer =
      /IO$|Builder|Record|Match|constant|Style|Hex|Sequenced|Multi|Gather|Generator|Source|State/;
    const unknown = absent.filter((name) => JDK >= 25 || !newer.test(name));
    expect(unknown).toEqual(["battleshipgrader.StandIns", "battleshipgrader.StandIns$Sleeper"]);
  });
});

/** To open or load something by its name, a member needs that name as text, or a Class. */
function couldName({ name, descriptor, kind, thrown }) {
  const [parameters] = descriptor.split(")");
  const mayFail = thrown.length > 0;
  const takesName = TEXT.test(parameters) && (kind === "static" || mayFail);
  return takesName || parameters.includes("java/lang/Class;") || NAMES_OF_WAYS_OUT.test(name);
}

/** Every exception and error has the constructors of Throwable. */
function shortNameOf({ owner, name }) {
  const type = owner.split(".").at(-1);
  if (name !== "<init>") return [type, name];
  return [/Exception$|Error$/.test(type) ? "Throwable" : type, "new"];
}

function wordsOf(text) {
  return text.trim().split(/\s+/);
}
