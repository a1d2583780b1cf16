// Programs that reach for more than their game are not played, and harmless ones are. It needs a JDK.
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { openJdk } from "../../../src/grader/java/jdk";
import { LIMITS, tryProgram } from "../../../src/grader/java/trial";
import { keysFor } from "../../../src/grader/reading/pauses";
import { GAMES } from "../../support/grading";
import { folderWith } from "../../support/handins";
import { changed, HAS_JDK, JDK } from "../../support/java";
import { play, RIGHT } from "../../support/student";

const MAIN = "public static void main(String[] args) throws Exception {";
const PACKAGES = ["io", "math", "net", "nio.file", "text", "time", "util", "util.function"];
const MORE_PACKAGES = ["util.concurrent", "util.logging", "util.regex", "util.stream"];
const IMPORTS = [...PACKAGES, ...MORE_PACKAGES].map((name) => `import java.${name}.*;`).join("");
const ONE_GAME = GAMES.slice(0, 1);

describe.runIf(HAS_JDK)("in a JVM", async () => {
  const jdk = HAS_JDK && (await openJdk(new AbortController().signal));
  afterAll(() => jdk.close());

  /** The `code` is on line 10 of B.java, at the start of main. The `helpers` are in Helper.java. */
  function attempt(code, helpers = "", isTrusted = false) {
    const sources = [
      { name: "B.java", text: IMPORTS + changed([MAIN, `${MAIN} ${code}`]) },
      { name: "Helper.java", text: IMPORTS + helpers },
    ];
    const player = { games: ONE_GAME, keysFor };
    return tryProgram(jdk, sources, player, new AbortController().signal, { ...LIMITS, isTrusted });
  }

  const listed = ({ unlisted }) =>
    unlisted.map(({ sourceName, line, name }) => `${sourceName}:${line} ${name}`);

  /** A teacher's file and a port. `isHarmed` says whether anything has reached them. */
  async function createVictim() {
    const folder = folderWith({ "marks.csv": "secret" });
    let connections = 0;
    const server = createServer((socket) => {
      connections++;
      socket.destroy();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const contents = () =>
      fs.readdirSync(folder).map((name) => `${name} ${fs.readFileSync(join(folder, name))}`);
    return {
      fillIn: (code) =>
        code
          .replaceAll("FILE", JSON.stringify(join(folder, "marks.csv")))
          .replaceAll("PORT", server.address().port),
      isHarmed: () => connections > 0 || String(contents()) !== "marks.csv secret",
    };
  }

  const HARMS = [
    ["a file", "new File(FILE).delete();", "java.io.File"],
    [
      "a process",
      'Runtime.getRuntime().exec(new String[] {"rm", FILE}).waitFor();',
      "java.lang.Runtime.exec",
    ],
    ["the network", 'new Socket("127.0.0.1", PORT).getInputStream().read();', "java.net.Socket"],
    [
      "reflection",
      'Class.forName("java.io.PrintWriter").getConstructor(String.class).newInstance(FILE);',
      "java.lang.Class.forName",
    ],
  ];

  test.each(HARMS)("%s does harm with --trust, and none without it", async (_, code, name) => {
    const victim = await createVictim();
    const stopped = await attempt(victim.fillIn(code));
    expect([stopped.kind, victim.isHarmed()]).toEqual(["not allowed", false]);
    expect(listed(stopped)).toContain(`B.java:10 ${name}`);
    const trusted = await attempt(victim.fillIn(code), "", true);
    expect([trusted.kind, victim.isHarmed()]).toEqual(["tried", true]);
  });

  // biome-ignore format: a table is read by its rows
  const REACHES = {
    files: [
      ["new FileWriter(FILE);", "java.io.FileWriter"],
      ["new PrintWriter(FILE);", "new java.io.PrintWriter(String)"],
      ['new PrintStream(FILE, "UTF-8");', "new java.io.PrintStream(String,String)"],
      ["new java.util.Formatter(FILE);", "new java.util.Formatter(String)"],
      ["Files.delete(null);", "java.nio.file.Files"],
      ["new Scanner((Path) null);", "java.nio.file.Path"],
      ["new FileHandler(FILE);", "java.util.logging.FileHandler"],
      ["java.util.prefs.Preferences.userRoot();", "java.util.prefs.Preferences"],
      ['Battleship.class.getResourceAsStream("/a");', "java.lang.Class.getResourceAsStream"],
    ],
    processes: [
      ['new ProcessBuilder("rm", FILE).start();', "java.lang.ProcessBuilder"],
      ["ProcessHandle.current().pid();", "java.lang.ProcessHandle"],
    ],
    "the network": [
      ['new URL("http://127.0.0.1:PORT").openStream();', "java.net.URL"],
      ['new SocketHandler("127.0.0.1", PORT);', "java.util.logging.SocketHandler"],
    ],
    "the environment": [
      ["System.getenv();", "java.lang.System.getenv"],
      ['System.getProperty("user.name");', "java.lang.System.getProperty"],
      ['System.getProperty(args == null ? "user.name" : "line.separator");', "java.lang.System.getProperty"],
      ["System.getProperties();", "java.lang.System.getProperties"],
      ['Integer.getInteger("a");', "java.lang.Integer.getInteger"],
    ],
    "other code": [
      ["System.load(FILE);", "java.lang.System.load"],
      ["new ClassLoader() {};", "java.lang.ClassLoader"],
      ["new ObjectInputStream(System.in);", "java.io.ObjectInputStream"],
      ['Logger.getLogger("a", "Bundle");', "java.util.logging.Logger.getLogger"],
      ['System.setProperty("java.util.logging.config.class", "A");', "java.lang.System.setProperty"],
      ["ServiceLoader.load(Runnable.class);", "java.util.ServiceLoader"],
    ],
    reflection: [
      ["System.in.getClass().getDeclaredFields();", "java.lang.Class.getDeclaredFields"],
      ["java.lang.invoke.MethodHandles.lookup();", "java.lang.invoke.MethodHandles"],
      ["EnumSet.allOf(StandardOpenOption.class);", "java.nio.file.StandardOpenOption"],
    ],
    "the runner and its channel": [
      ["new FileOutputStream(FileDescriptor.out);", "java.io.FileDescriptor"],
      ["System.console();", "java.lang.System.console"],
      ["System.inheritedChannel();", "java.lang.System.inheritedChannel"],
      ["Thread.getAllStackTraces();", "java.lang.Thread.getAllStackTraces"],
      ["Thread.currentThread().getThreadGroup();", "java.lang.Thread.getThreadGroup"],
      ["Thread.currentThread().getContextClassLoader();", "java.lang.Thread.getContextClassLoader"],
      ['new Thread(null, null, "", 1);', "java.lang.ThreadGroup"],
      ["IntConsumer halt = Runtime.getRuntime()::halt;", "java.lang.Runtime.halt"],
    ],
    "any way of writing it": [
      ["Supplier<Object> all = System::getenv;", "java.lang.System.getenv"],
      ["Function<String, Object> open = File::new;", "java.io.File"],
      ["Runnable later = () -> System.getenv();", "java.lang.System.getenv"],
      ["\\u0053ystem.get\\u0065nv();", "java.lang.System.getenv"],
      ["((System) null).getenv();", "java.lang.System.getenv"],
      ["new PrintWriter(FILE) {};", "new java.io.PrintWriter(String)"],
      ["new Thread() { { getThreadGroup(); } };", "java.lang.Thread.getThreadGroup"],
      ["Object files = new File[1][1];", "java.io.File"],
      ["switch (args.length) { case 1: case 2: case 3: break; default: System.getenv(); }", "java.lang.System.getenv"],
      ["switch (args.length) { case -9: case 900: break; default: System.getenv(); }", "java.lang.System.getenv"],
      ["{ int n = 0; n += 0x1111; System.getenv(); }", "java.lang.System.getenv"],
    ],
  };

  // One program has all of a kind, each on a line of its own.
  test.each(Object.entries(REACHES))("each line that reaches for %s is named", async (_, rows) => {
    const victim = await createVictim();
    const trial = await attempt(victim.fillIn(rows.map(([code]) => code).join("\n")));
    expect([trial.kind, victim.isHarmed()]).toEqual(["not allowed", false]);
    for (const [n, [, name]] of rows.entries()) {
      expect(listed(trial)).toContain(`B.java:${10 + n} ${name}`);
    }
  });

  test("another source is held to the list, also where it inherits or is never called", async () => {
    const helpers = `import static java.lang.System.*; class A { Object all = getenv(); }
      class Clock extends Thread {} class Late extends Clock { int n = activeCount(); }
      interface Named { int countStackFrames(); } abstract class Half extends Thread implements Named {}
      interface Checked { default void checkAccess() {} } class T extends Thread implements Checked {}
      abstract class Watcher implements Watchable {}
      class Native { native void run(); }`;
    expect(listed(await attempt("", helpers))).toEqual([
      "Helper.java:undefined a native method",
      "Helper.java:1 java.lang.System.getenv",
      "Helper.java:2 java.lang.Thread.activeCount",
      "Helper.java:4 java.lang.Thread.checkAccess",
      "Helper.java:5 java.nio.file.Watchable",
    ]);
  });

  test("the runner's classes cannot be named, and a class with one of their names is checked", async () => {
    expect((await attempt("battleshipgrader.StandIns.exit(0);")).kind).toBe("not compiled");
    const text = `package battleshipgrader; import java.util.*;
      class StandIns { public static void main(String[] a) { System.getenv(); } }`;
    const { signal } = new AbortController();
    const trial = await tryProgram(jdk, [{ name: "S.java", text }], { games: [] }, signal);
    expect(listed(trial)).toEqual(["S.java:2 java.lang.System.getenv"]);
  });

  const HARMLESS = `
    final String KEY = "line.separator";
    if (!System.getProperty("line.separator").equals(System.getProperty(KEY, "?"))) return;
    String text = String.format("%5.1f", Math.sqrt(2)) + new DecimalFormat("#.#").format(1L << 40) + 2.5;
    text = new StringBuilder(text).reverse().insert(0, 'x').substring(1).toUpperCase(Locale.ROOT);
    new java.util.Formatter(new StringBuilder()).format("%s", new BigDecimal("1.5").pow(2));
    List<Object> mixed = new ArrayList<>(Arrays.asList(1, "a", 2.5, new int[] {1}.clone()));
    Map<Boolean, List<Integer>> groups = IntStream.range(0, 9).boxed()
        .sorted(Comparator.reverseOrder()).collect(Collectors.partitioningBy(n -> n > 4));
    for (var entry : groups.entrySet()) Collections.shuffle(entry.getValue(), new Random());
    Pattern.compile("a+").matcher(text).find(); new StringTokenizer(text).countTokens();
    LocalDateTime.now().format(java.time.format.DateTimeFormatter.ofPattern("HH:mm"));
    Duration.between(Instant.now(), Instant.now()); new SimpleDateFormat("y").format(new Date());
    ThreadLocalRandom.current().nextInt(5); new java.security.SecureRandom().nextInt(5);
    new BufferedReader(new InputStreamReader(System.in, java.nio.charset.StandardCharsets.UTF_8));
    new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)), true).flush();
    System.setOut(new PrintStream(System.out, true, "UTF-8"));
    try (Scanner words = new Scanner("1")) { assert words.nextInt() == 1; }
    catch (InputMismatchException | IllegalStateException e) { e.printStackTrace(); }
    switch (Sign.valueOf("HIT")) { case HIT: break; default: return; }
    switch (text) { case "a": return; default: }
    Runnable kept = (Runnable & Serializable) () -> new java.awt.Point(1, 2).equals(null);
    Logger.getLogger(Battleship.class.getName()).log(Level.SEVERE, null, new IOException());
    System.getLogger(mixed.getClass().getSimpleName()).log(System.Logger.Level.INFO, "a");
    Clock clock = new Clock(); clock.setDaemon(true); clock.start(); clock.join();
    Timer timer = new Timer(); timer.schedule(new TimerTask() { public void run() {} }, 1); timer.cancel();
    ExecutorService pool = Executors.newSingleThreadExecutor(); pool.submit(kept).get(); pool.shutdown();
    TimeUnit.SECONDS.sleep(1); Runtime.getRuntime().addShutdownHook(new Thread(kept));`;
  const HARMLESS_HELPERS = `enum Sign { HIT, MISS } interface Ticks { List<String> LOG = new Vector<>(); void tick(); }
    class Clock extends Thread implements Ticks { public void tick() { LOG.add(getName()); } }
    class Bad extends IllegalArgumentException { File never; String why() { return getMessage(); } }`;

  async function expectPlayed(code, helpers) {
    const trial = await attempt(code, helpers);
    expect([trial.errors, trial.unlisted]).toEqual([undefined, []]);
    expect(trial.played[0].outputs).toEqual(play(RIGHT, ONE_GAME[0]).outputs);
    return trial;
  }

  test("text, numbers, collections, dates, chance, threads and unused imports are played", async () => {
    expect((await expectPlayed(HARMLESS, HARMLESS_HELPERS)).startsThreads).toBe(true);
  });

  test.runIf(JDK >= 17)("so is what javac adds for a record and a switch", async () => {
    const code = `Object cell = new Cell(1, "a"); cell.toString(); Thread.sleep(1);
      int n = switch (Sign.HIT) { case HIT -> 1; case MISS -> 2; };
      ${JDK >= 21 ? "switch (cell) { case Cell(int row, String s) -> {} case Sign.HIT -> {} default -> {} }" : ""}`;
    const helpers = "record Cell(int row, String name) {} enum Sign { HIT, MISS }";
    expect((await expectPlayed(code, helpers)).startsThreads).toBe(false);
  });
});
