import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.PrintStream;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;

/** One run of a program, from its main to its end. */
class Game {
  /** The program's home, and its working folder. */
  private static final String FOLDER = System.getProperty("user.home");
  static volatile Game current;
  /** It is given up when a program has filled the heap, so that there is room to report that. */
  private static volatile byte[] spareMemory = new byte[1 << 20];

  final Screen screen;
  final Keyboard keyboard;
  final Threads threads = new Threads(this);
  final Clock clock;
  final Random chance = new Random(1331);
  /** A thread is inside the real System.exit. It looks idle, but this JVM is about to end. */
  volatile boolean isJvmExiting;
  private final Program program;
  private final Watchdog watchdog;
  private final CountDownLatch over = new CountDownLatch(1);
  private volatile ClassLoader loader;
  private String ending;
  private String place = "";
  private String exception = "";
  private boolean wasWaiting;

  /** Stops a program whose game is over. As an Error, it gets past `catch (Exception e)`. */
  static class Over extends Error {}

  Game(Program program, Message order, Channel channel) {
    this.program = program;
    screen = new Screen(this, order.number("mostOutputBytes"));
    keyboard = new Keyboard(this, order.list("moves"), channel);
    watchdog = new Watchdog(this, order, channel);
    clock = new Clock(this, channel);
  }

  /**
   * The game that a read, a write or a sleep belongs to. A stream cannot tell us, because
   * java.util.logging and IO.readln keep using the streams of the first game.
   */
  static Game ofThisThread() {
    Game game = current;
    ClassLoader own = Thread.currentThread().getContextClassLoader();
    boolean isOfEarlierGame = Program.isLoader(own) && own != game.loader;
    if (isOfEarlierGame) {
      throw new Over();
    }
    return game;
  }

  Message play() throws Exception {
    loader = program.newLoader();
    current = this;
    System.setIn(keyboard);
    System.setOut(new PrintStream(screen.out, true, UTF_8));
    System.setErr(new PrintStream(screen.err, true, UTF_8));
    threads.start(program, loader);
    while (!isOver()) {
      watchOnce();
    }
    // The JDK keeps every thread group, and ours points to this game. So we let go of the loader,
    // or the program's memory would never be freed.
    loader = null;
    return report(isJvmExiting || spareMemory == null || !threads.stopAll());
  }

  private void watchOnce() throws InterruptedException {
    try {
      if (!over.await(Watchdog.TICK_MILLISECONDS, MILLISECONDS)) {
        watchdog.tick();
      }
    } catch (OutOfMemoryError error) {
      // The program has filled the heap, and is about to crash for that.
    }
  }

  boolean isOver() {
    return over.getCount() == 0;
  }

  /** The first ending counts. The program's own thread throws what this returns. */
  synchronized Over end(String how) {
    if (ending == null) {
      ending = how;
      over.countDown();
    }
    return new Over();
  }

  synchronized void hang(StackTraceElement[] stack, boolean isWaiting) {
    if (ending == null) {
      wasWaiting = isWaiting;
      place = program.placeIn(stack);
      end("hang");
    }
  }

  synchronized void crash(Throwable error) {
    if (ending != null) {
      return;
    }
    if (error instanceof OutOfMemoryError || error.getCause() instanceof OutOfMemoryError) {
      spareMemory = null;
    }
    // Reflection and static initializers wrap the program's own exception.
    while (error.getCause() != null && !program.placeIn(error.getCause().getStackTrace()).isEmpty()) {
      error = error.getCause();
    }
    place = program.placeIn(error.getStackTrace());
    exception = String.format("%.1000s", error).split("\n")[0];
    end("crash");
  }

  /** A report quotes the program, and must show no path of the teacher's machine. */
  private static String withoutFolder(String text) {
    return text.replace(FOLDER, ".");
  }

  private static List<String> withoutFolder(List<String> texts) {
    for (int n = 0; n < texts.size(); n++) {
      texts.set(n, withoutFolder(texts.get(n)));
    }
    return texts;
  }

  /** `isLast` says that this JVM can play no further game. */
  private synchronized Message report(boolean isLast) {
    return new Message("played")
        .add("ending", ending)
        .add("place", place)
        .add("exception", withoutFolder(exception))
        .add("wasWaiting", wasWaiting)
        .add("hasClosedInput", keyboard.isClosed)
        .add("isLast", isLast)
        .addAll("pauseKeys", keyboard.pauseKeys)
        .addAll("outputs", withoutFolder(screen.out.replies()))
        .addAll("errorOutputs", screen.err.replies());
  }
}
