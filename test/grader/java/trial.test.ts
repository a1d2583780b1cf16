// What only a JVM can show: compiling, the keyboard, and the ways in which a program stops.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { USUAL_RUBRIC } from "../../../src/grader/common/rubric";
import { openJdk } from "../../../src/grader/java/jdk";
import { LIMITS, tryProgram } from "../../../src/grader/java/trial";
import { gradeGames } from "../../../src/grader/marking/gradeGames";
import { keysFor } from "../../../src/grader/reading/pauses";
import { GAMES, homeworkFor, summarize } from "../../support/grading";
import { changed, HAS_JDK, JDK } from "../../support/java";
import { pathOf } from "../../support/program";
import { play, RIGHT } from "../../support/student";

const MAIN = "public static void main(String[] args) throws Exception {";
const HIDING = 'System.out.print("\\n".repeat(100));';
const MISS = "board[cell[0]][cell[1]] = 'O';";
const END = "// The end.";
const before = (code, added) => [code, `${added} ${code}`];
const after = (code, added) => [code, `${code} ${added}`];
/** In each, Player 1's first or second shot is a miss. */
const THREE_GAMES = GAMES.slice(0, 3);
/** Many of these programs tell the test their process id. guard.test.ts has those that are stopped. */
const TRUSTED = { ...LIMITS, isTrusted: true };

test("the limits are the manual's", () => {
  const manual = readFileSync(pathOf("docs/grading-reference.md"), "utf8");
  expect(manual).toContain(`${LIMITS.mostBusyMilliseconds / 1000} s of computing`);
  expect(manual).toContain(`${LIMITS.mostWaitingMilliseconds / 1000} s of waiting`);
  expect(manual).toContain(`| ${LIMITS.mostOutputBytes / 1024} KiB `);
  expect(manual).toContain(`| ${LIMITS.seconds} s `);
  expect(manual).toContain(`| ${LIMITS.compileSeconds} s `);
});

describe.runIf(HAS_JDK)("in a JVM", async () => {
  const jdk = HAS_JDK && (await openJdk(new AbortController().signal));
  afterAll(() => jdk.close());

  async function attempt(edits, games = THREE_GAMES, limits = {}) {
    const sources = [{ name: "B.java", path: "B.java", text: changed(...edits) }];
    const { signal } = new AbortController();
    const trial = await tryProgram(jdk, sources, { games, keysFor }, signal, {
      ...TRUSTED,
      ...limits,
    });
    return { ...trial, sources, passedOver: [] };
  }

  async function gradeOf(edits, games = GAMES, limits = {}) {
    const trial = await attempt(edits, games, limits);
    const playMore = (others) => attempt(edits, others, limits);
    return summarize(await gradeGames(trial, USUAL_RUBRIC, homeworkFor, playMore), trial);
  }

  const endingsOf = ({ played }) => played.map(({ outputs, ending }) => ({ outputs, ending }));
  const rightGames = (games) => endingsOf({ played: games.map((game) => play(RIGHT, game)) });

  test("several Scanners, a helper's main, sleeps, a thread, a hook and files do no harm", async () => {
    const trial = await attempt([
      before("int row = input", "Scanner input = new Scanner(System.in);"),
      before("/** A right", "class Helper { public static void main(String[] a) {} }"),
      before(HIDING, "try { Thread\n.sleep(50_000); } catch (InterruptedException e) {}"),
      after(MISS, "java.util.concurrent.TimeUnit.HOURS.sleep(1);"),
      after(MISS, "for (long t = System.nanoTime(); System.nanoTime() < t + 9e9; );"),
      after(
        MAIN,
        `Runtime.getRuntime().addShutdownHook(new Thread(() -> input.close()));
        java.nio.file.Files.createFile(java.nio.file.Path.of("log.txt"));
        java.nio.file.Files.createDirectory(java.nio.file.Path.of(System.getProperty("user.home"), "saves"));
        if (System.setProperty("played", "yes") != null) return;
        new Thread(() -> { try { play(); } catch (Exception e) {} }).start(); }
        static void play() throws Exception {`,
      ),
    ]);
    expect(endingsOf(trial)).toEqual(rightGames(THREE_GAMES));
    expect(trial.played.map(({ hasClosedInput }) => hasClosedInput)).toEqual([true, true, true]);
  });

  test("System.exit ends a game and frees its memory, so a right program gets 100", async () => {
    const large = before("static int[] hits", "static byte[] large = new byte[16 << 20];");
    const { total, report } = await gradeOf([large, [END, "System.exit(0);"]]);
    expect(total, report).toBe(100);
  });

  test("so does System::exit, and it costs no new JVM", async () => {
    const exits = `System.err.print(ProcessHandle.current().pid());
      java.util.function.ObjIntConsumer<Runtime> unused = Runtime::exit;
      java.util.function.IntConsumer quit = System::exit; quit.accept(0);`;
    const trial = await attempt([[END, exits]]);
    expect(endingsOf(trial)).toEqual(rightGames(THREE_GAMES));
    expect(new Set(trial.played.map(({ errorOutputs }) => errorOutputs.at(-1))).size).toBe(1);
  });

  test.each([
    'System.class.getMethod("exit", int.class).invoke(null, 0);',
    "Thread t = new Thread(() -> { for (;;); }); t.setDaemon(true); t.start();",
  ])("the next game has a new JVM after %s", async (code) => {
    expect(endingsOf(await attempt([[END, code]]))).toEqual(rightGames(THREE_GAMES));
  });

  test("a thread that sleeps beside the game wakes only when the game waits for it", async () => {
    const sleeper = (milliseconds, then) =>
      `new Thread(() -> { try { Thread.sleep(${milliseconds}); ${then} } catch (InterruptedException e) {} })`;
    const trial = await attempt([
      after(MAIN, `Thread limit = ${sleeper(600_000, "System.exit(0);")}; limit.start();`),
      after(
        MISS,
        `Thread.sleep(500); var pause = ${sleeper(9000, "")}; pause.start(); pause.join();`,
      ),
      [END, "limit.interrupt();"],
    ]);
    expect(endingsOf(trial)).toEqual(rightGames(THREE_GAMES));
  });

  test.each([
    ["is told to stop", "while (!isOver) { Thread.sleep(1000); seconds++; }", "isOver = true;"],
    [
      "ignores interruptions",
      "for (;;) try { Thread.sleep(1000); seconds++; } catch (InterruptedException e) {}",
      "System.exit(0);",
    ],
  ])(
    "a clock that %s counts only the game's sleeps, and costs no new JVM",
    async (_, ticks, end) => {
      const clock = `new Thread(() -> { try { ${ticks} } catch (Exception e) {} }).start();`;
      // The last game's clock may be about to end, but no older one may be left.
      const tell = `var threads = Thread.getAllStackTraces().keySet().stream();
      if (threads.filter(t -> t.getName().startsWith("Thread-")).count() > 3) seconds = -1;
      System.err.print(seconds + " s in " + ProcessHandle.current().pid());`;
      const trial = await attempt([
        before("static int[] hits", "static volatile int seconds; static volatile boolean isOver;"),
        after(MAIN, clock),
        [END, `Thread.sleep(2500); ${tell} ${end}`],
      ]);
      expect(endingsOf(trial)).toEqual(rightGames(THREE_GAMES));
      const told = new Set(trial.played.map(({ errorOutputs }) => errorOutputs.at(-1)));
      expect([...told]).toEqual([expect.stringMatching(/^2 s in/)]);
    },
  );

  const LETTERS = `static volatile int seconds; static void slowly(String text) {
    for (char letter : (text + "\\n").toCharArray()) {
      System.out.print(letter); try { Thread.sleep(30); } catch (InterruptedException e) {} } }
    static void inThread(Runnable task, boolean isDaemon) {
      Thread thread = new Thread(task); thread.setDaemon(isDaemon); thread.start();
      try { thread.join(); } catch (InterruptedException e) {} }`;
  const COUNTER =
    "new Thread(() -> { try { for (;; seconds++) Thread.sleep(1000); } catch (InterruptedException e) {} })";

  // biome-ignore format: a table is read by its rows
  test.each([
    ["beside a Timer", "slowly(prompt)", "var timer = new java.util.Timer();", "timer.cancel();"],
    ["beside a thread that counts seconds", "slowly(prompt)", `var counter = ${COUNTER}; counter.start();`, "counter.interrupt();"],
    ["in a thread that it joins", "inThread(() -> slowly(prompt), false)", "", ""],
    ["in a daemon that it joins", "inThread(() -> slowly(prompt), true)", "", ""],
    ["in the JDK's own pool", "java.util.concurrent.ForkJoinPool.commonPool().submit(() -> slowly(prompt)).join()", "", ""],
  ])("a program that prints letter by letter %s is never waited for", async (_, print, start, end) => {
    // Its sleeps add up to more than this limit in every reply.
    const trial = await attempt(
      [before("static int[] hits", LETTERS), ["System.out.println(prompt)", print], after(MAIN, start), [END, end]],
      THREE_GAMES,
      { mostWaitingMilliseconds: 400 },
    );
    expect(endingsOf(trial)).toEqual(rightGames(THREE_GAMES));
  });

  test("a sleep measures its own length, also beside another sleeper", async () => {
    const measures = `var counter = ${COUNTER}; counter.start(); long t = System.currentTimeMillis();
      Thread.sleep(2500); System.out.println((System.currentTimeMillis() - t) / 500); counter.interrupt();`;
    const edits = [before("static int[] hits", LETTERS), after(MAIN, measures)];
    expect((await attempt(edits, GAMES.slice(0, 1))).played[0].outputs[0]).toMatch(/^5\n/);
  });

  test("a game that spins until a sleeper wakes goes on", async () => {
    const spins = `var pause = new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} });
      pause.start(); while (pause.isAlive());`;
    expect(endingsOf(await attempt([after(MAIN, spins)]))).toEqual(rightGames(THREE_GAMES));
  });

  test("a time limit does not run out while the grader is slow to answer", async () => {
    const limit = `Thread limit = new Thread(() -> { try { Thread.sleep(60_000); System.exit(0); }
      catch (InterruptedException e) {} }); limit.start();`;
    const sources = [
      { name: "B.java", text: changed(after(MAIN, limit), [END, "limit.interrupt();"]) },
    ];
    function slowly(prompt) {
      if (prompt.includes("ship 2")) spawnSync("sleep", ["0.3"]);
      return [];
    }
    const player = { games: THREE_GAMES, keysFor: slowly };
    const trial = await tryProgram(jdk, sources, player, new AbortController().signal);
    expect(endingsOf(trial)).toEqual(rightGames(THREE_GAMES));
  });

  test("a logger, which keeps the first game's System.err, does no harm", async () => {
    const trial = await attempt([after(MAIN, 'java.util.logging.Logger.getGlobal().info("go");')]);
    expect(endingsOf(trial)).toEqual(rightGames(THREE_GAMES));
    for (const { errorOutputs } of trial.played) expect(errorOutputs[0]).toContain("INFO: go");
  });

  const ROOT = 'var root = java.util.logging.Logger.getLogger("");';
  const AGAIN = "It played differently when given the same moves again";

  test.each([
    ["crashes", "root.removeHandler(root.getHandlers()[0]);"],
    ["needs a new JVM", "if (root.getLevel() == null) for (;;); root.setLevel(null);"],
  ])("a right program that %s after its own earlier game is for review", async (_, code) => {
    const limits = { mostBusyMilliseconds: 100 };
    const { review } = await gradeOf([after(MAIN, ROOT + code)], GAMES.slice(0, 2), limits);
    expect(review).toContain(AGAIN);
  });

  test("a long game is no endless output, if each reply ends", async () => {
    const rulers = after("fire(me);", 'System.out.print(("=".repeat(60) + "\\n").repeat(25));');
    const longest = GAMES.filter(({ name }) => name === "longest-game");
    expect((await attempt([rulers], longest)).played[0].ending).toBe("ends");
  });

  test("pauses get their keys, and cost only wording", async () => {
    const { lost, report } = await gradeOf([
      before(
        HIDING,
        'System.out.print("Press Enter to continue."); new Scanner(System.in).nextLine();',
      ),
      after(HIDING, 'System.out.println("Hit any key"); input.next();'),
      [END, 'System.out.println("Play again? (y/n)"); if (!input.next().equals("n")) main(args);'],
    ]);
    expect(lost, report).toEqual({ wording: 7 });
  });

  test("the keys for a pause are in the input of a fault", async () => {
    const pause = after(HIDING, 'System.out.println("Ready? (y/n)"); input.next();');
    const { report } = await gradeOf([pause, ["repeat(100)", "repeat(9)"]], THREE_GAMES);
    expect(report).toMatch(/one at a time:\n(\d \d\n){5}y\n/);
  });

  test("chance and the clock are the same in every game", async () => {
    const print =
      'System.out.println(Math.random() + " " + new java.util.Random().nextInt() + System.currentTimeMillis());';
    const { played } = await attempt([after(MAIN, print)]);
    expect(new Set(played.map(({ outputs }) => outputs[0])).size).toBe(1);
  });

  test("a sleep moves the program's clock on by its unit", async () => {
    const sleeps = `long t = System.currentTimeMillis(); var unit = java.util.concurrent.TimeUnit.SECONDS;
      unit.sleep(2); (Math.random() < 2 ? unit : null).sleep(3 + (int) Math.random()); unit.sleep(-9);
      java.util.concurrent.TimeUnit.MICROSECONDS.sleep(4_000_000);
      System.out.println((System.currentTimeMillis() - t) / 1000);`;
    const { played } = await attempt([after(MAIN, sleeps)], GAMES.slice(0, 1));
    expect(played[0].outputs[0]).toMatch(/^9\n/);
  });

  test.runIf(JDK >= 17)(
    "the JDK's generators work, beside a class with a name of the runner's",
    async () => {
      const draws = `java.util.random.RandomGenerator.getDefault().nextInt();
      java.util.random.RandomGenerator.of("L64X128MixRandom").nextInt(); Game.mine();`;
      const game = before("/** A right", "class Game { static void mine() {} }");
      expect(endingsOf(await attempt([after(MAIN, draws), game]))).toEqual(rightGames(THREE_GAMES));
    },
  );

  test("a crash is shown with its line, and a sleep hides no fault", async () => {
    const { lost, report } = await gradeOf([
      after(MISS, "Thread.sleep(1000);"),
      ["row < 0 || row > 4 || column < 0 ||", "row > 4 ||"],
    ]);
    expect(lost).toEqual({ "ship-off-board": 4, "shot-off-board": 4 });
    expect(report).toMatch(
      /first ship, `-1 2`.*Crash: +java.lang.ArrayIndexOutOfBounds.*Line: +B.java:59: } else if \(taken.*Hint: +Check that/s,
    );
  });

  // biome-ignore format: a table is read by its rows
  test.each([
    ["loops", "while (hits != null) hits[0] += 0;", /^(?!.*still waiting).*Hang: +It stops answering.\n +Line: .*while \(hits != null\)/s],
    ["waits", "new java.util.concurrent.Semaphore(0).acquire();", /For review: After Player \d's .* shot, `\d \d`, it was still waiting.*Hang: +It was still waiting when the grader gave up.\n +Line: .*Semaphore/s],
    ["floods", 'while (hits != null) System.out.println("\\033[2J");', /"\\u\{1b\}\[2J".*It prints without end/s],
    ["throws a huge exception", 'if (me < 2) throw new Error("ArrayIndexOutOfBounds".repeat(20000));', /Crash: +java.lang.Error: Array.{100,160}\n/],
    ["halts the JVM", "java.util.stream.IntStream.of(3).forEach(Runtime.getRuntime()::halt);", /For review: .*1 of 1 game went unplayed, .* or the JVM ended/],
  ])("a program that %s on a miss", async (_, code, words) => {
    const limits = { seconds: 20, mostBusyMilliseconds: 150, mostWaitingMilliseconds: 300 };
    const { report } = await gradeOf([[MISS, code]], GAMES.slice(0, 1), limits);
    expect(report).toMatch(words);
    expect(report).not.toContain("\x1b");
  });

  test("a program that fills the heap with small objects is told so", async () => {
    const fills = [MISS, "while (me < 2) kept = new Object[] {kept, new long[300]};"];
    const field = before("static int[] hits", "static Object kept;");
    const { played } = await attempt([field, fills], GAMES.slice(0, 1));
    expect(played).toMatchObject([
      { ending: "crash", exception: expect.stringContaining("OutOfMemoryError") },
    ]);
  });

  test("a game whose JVM is killed from outside is played once more", async () => {
    const asks = after(MAIN, 'System.out.println("JVM " + ProcessHandle.current().pid());');
    const sources = [{ name: "B.java", text: changed([asks[0], `${asks[1]} input.next();`]) }];
    let killed = false;
    function killOnce(prompt) {
      if (!prompt.startsWith("JVM")) return [];
      killed ||= process.kill(Number(prompt.slice(4)), "SIGKILL");
      return ["y"];
    }
    const player = { games: THREE_GAMES, keysFor: killOnce };
    const trial = await tryProgram(jdk, sources, player, new AbortController().signal, TRUSTED);
    expect([killed, trial.played.length, trial.unplayed]).toEqual([true, 3, []]);
  });

  test("after three hangs on a kind of move, and one for each player, games stop short of it", async () => {
    const waits = [MISS, "new java.util.concurrent.Semaphore(0).acquire();"];
    const { played } = await attempt([waits], GAMES.slice(0, 8), { mostWaitingMilliseconds: 50 });
    const hangs = played.filter(({ ending }) => ending === "hang");
    expect([hangs.length, played.length]).toEqual([4, 8]);
  });

  test("a program that waits for available() is for review, and each row names its hang", async () => {
    const waits = before(
      "int row = input",
      "try { while (System.in.available() == 0); } catch (Exception e) {}",
    );
    const { review, report } = await gradeOf([waits], THREE_GAMES, { mostBusyMilliseconds: 50 });
    expect(review).toContain("under half: it stopped answering before the first move");
    expect(report).toMatch(
      /duplicate ship is rejected +0 of 8 +no game got this far, because of fault 1/,
    );
  });

  test("when a submission's time is up, the games that are left are unplayed", async () => {
    const waits = [END, "new java.util.concurrent.Semaphore(0).acquire();"];
    const trial = await attempt([waits], THREE_GAMES, {
      seconds: 2,
      mostWaitingMilliseconds: 9000,
    });
    expect([trial.played, trial.unplayed]).toEqual([[], THREE_GAMES]);
  });

  test("right final boards count, also if a Timer keeps the program from ending", async () => {
    const timer = [END, "Object timer = new java.util.Timer(); keep = timer;"];
    const field = before("static int[] hits", "static Object keep;");
    const { lost, review, report } = await gradeOf([timer, field], GAMES, {
      mostWaitingMilliseconds: 50,
    });
    expect([lost, review], report).toEqual([
      { win: 0 },
      expect.stringContaining("starts a thread"),
    ]);
  });

  test("a Timer that is left running costs no new JVM, and prints in no later game", async () => {
    const timer = `System.out.println(ProcessHandle.current().pid());
      String mine = System.setProperty("game", "" + new Object().hashCode()) + System.getProperty("game");
      new java.util.Timer().schedule(new java.util.TimerTask() { public void run() {
        if (!mine.endsWith(System.getProperty("game", mine))) System.out.println("stale"); } }, 0, 20);`;
    const { played } = await attempt([after(MAIN, timer)], THREE_GAMES, {
      mostWaitingMilliseconds: 1000,
    });
    expect(new Set(played.map(({ outputs }) => Number.parseInt(outputs[0], 10))).size).toBe(1);
    expect(played.flatMap(({ outputs }) => outputs).join()).not.toContain("stale");
  });

  test("a source that hangs or kills the compiler costs only its own student", async () => {
    const deep = [END, `int n = ${"(".repeat(50_000)}1${")".repeat(50_000)};`];
    const slow = [END, `Object o = ${"java.util.List.of(1, ".repeat(200)}1${")".repeat(200)};`];
    const trials = await Promise.all([
      attempt([deep]),
      attempt([]),
      attempt([slow], THREE_GAMES, { compileSeconds: 0.05 }),
      attempt([]),
    ]);
    expect(trials.map(({ kind }) => kind)).toEqual([
      "compiler stopped",
      "tried",
      "compiler stopped",
      "tried",
    ]);
  });

  test("a compiler that has gone between two students costs neither", async () => {
    await attempt([], []);
    const { stdout } = spawnSync("pgrep", ["-P", `${process.pid}`, "-f", "Compiler.java"]);
    process.kill(Number(stdout), "SIGKILL");
    expect((await attempt([], [])).kind).toBe("tried");
  });

  test("one student's classes are not there for the next", async () => {
    await attempt([before("/** A right", "class Helper {}")], []);
    expect((await attempt([[END, "new Helper();"]], [])).kind).toBe("not compiled");
  });

  test.each([
    'new Scanner(new java.io.File("welcome.txt"));',
    'new java.io.FileReader("welcome.txt");',
    'java.nio.file.Files.readString(java.nio.file.Path.of("welcome.txt"));',
    'Battleship.class.getResourceAsStream("welcome.txt").read();',
    'new java.io.FileWriter("logs/moves.txt");',
  ])("a trusted program that needs a file is for review: %s", async (code) => {
    const { review, named } = await gradeOf([after(MAIN, code)], THREE_GAMES);
    expect([review, named]).toEqual([
      expect.stringMatching(/^It uses java.* student's machine/),
      [],
    ]);
  });

  test.each([
    "new Thread(() -> {}) {}.start();",
    "java.util.concurrent.Executors.newCachedThreadPool().shutdown();",
  ])(
    "a program that loses points of logic is for review, with its faults, after %s",
    async (code) => {
      const crashes = [MISS, "if (me < 2) throw new Error();"];
      const { review, named } = await gradeOf([after(MAIN, code), crashes], THREE_GAMES);
      expect([review, named]).toEqual([
        expect.stringContaining("starts a thread"),
        ["hit-and-miss"],
      ]);
    },
  );

  test("a report has no path of this machine, whatever the program prints or throws", async () => {
    const opens = `var file = new java.io.File("log").getAbsoluteFile();
      System.out.println(file); new Scanner(file);`;
    const { report } = await gradeOf([after(MAIN, opens)], THREE_GAMES);
    expect(report).toMatch(/\| .\/log\n.*FileNotFoundException: .\/log/s);
    expect(report).not.toContain(jdk.scratch);
  });

  test("nextLine after nextInt costs a few points, and gets its hint", async () => {
    const byLines = `Scanner line = taken.equals("@") ? input : new Scanner(input.nextLine() + " -1 -1");
      int row = line.nextInt(), column = line.nextInt();`;
    const reads = ["int row = input.nextInt(), column = input.nextInt();", byLines];
    const { lost, report } = await gradeOf([reads]);
    expect([lost, report]).toEqual([{ prompts: 3 }, expect.stringContaining("After nextInt")]);
  });

  test("a closed Scanner gets its hint", async () => {
    const closes = after(HIDING, "input.close(); input = new Scanner(System.in);");
    const { report, review } = await gradeOf([closes]);
    expect(report).toMatch(/no game got this far.*Closing a Scanner/s);
    expect(review).toMatch(
      /under half: it crashed after Player 1's fifth ship, `2 1`, at B.java:56, with "java.util.NoSuch/,
    );
  });

  test("features count where the student wrote them as code", async () => {
    const text = `class B {
      public static void main(String[] a) throws Exception { /* do { printBattleShip(); } while */
        System.console(); new ProcessBuilder("cmd"); javax.swing.JOptionPane.showInputDialog("for"); }
      static void printBattleShip() { for (;;) printBattleShip(); } }`;
    const { signal } = new AbortController();
    const trial = await tryProgram(jdk, [{ name: "B.java", text }], { games: [] }, signal, TRUSTED);
    expect([trial.features, trial.unlisted.map(({ name }) => name)]).toEqual([
      [],
      ["java.lang.System.console", "java.lang.ProcessBuilder", "javax.swing.JOptionPane"],
    ]);
  });

  test("only a main that java would start is started", async () => {
    const text = `class A { void main() {} } class B { static void main(String[] a) {} }
      class C { public static int main(String[] a) { return 0; } }
      class Battleship { public static void main(String a) {} private static void main(String[] a) {} }`;
    const { signal } = new AbortController();
    const trial = await tryProgram(
      jdk,
      [{ name: "A.java", text }],
      { games: GAMES.slice(0, 1) },
      signal,
    );
    expect(trial).toMatchObject(JDK >= 25 ? { played: [{ ending: "ends" }] } : { kind: "no main" });
  });
});
