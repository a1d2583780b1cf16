import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A game's threads. As in java, the program ends with the last one that is no daemon. */
class Threads extends ThreadGroup {
  /** If threads take longer to stop, we start a new JVM. That takes time, but changes no mark. */
  private static final int STOP_MILLISECONDS = 100;

  final List<Thread> hooks = new CopyOnWriteArrayList<>();
  private final Game game;
  private volatile Thread main;
  /** The one that printed last. A crash of any other but main leaves the game running. */
  volatile Thread player;

  Threads(Game game) {
    super("main");
    this.game = game;
  }

  void start(Program program, ClassLoader loader) {
    main = new Thread(this, "main") {
      @Override
      public void run() {
        try {
          program.callMain(loader);
        } catch (Throwable error) {
          uncaughtException(this, error);
        }
      }
    };
    player = main;
    main.setContextClassLoader(loader);
    main.start();
    Thread closer = new Thread(this, "closer") {
      @Override
      public void run() {
        try {
          joinAllButDaemons();
          Threads.this.exit();
        } catch (InterruptedException stopped) {
          // The game has ended in another way.
        }
      }
    };
    closer.setDaemon(true);
    closer.start();
  }

  /** Runs the program's shutdown hooks, and ends its game. */
  Game.Over exit() {
    try {
      for (Thread hook : hooks) {
        if (hooks.remove(hook)) {
          hook.start();
          hook.join();
        }
      }
    } catch (InterruptedException gameOver) {
      Thread.currentThread().interrupt();
    }
    return game.end("ends");
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    if (thread == main || thread == player) {
      game.crash(error);
    }
  }

  List<Thread> all() {
    Thread[] threads = new Thread[2 * activeCount() + 8];
    return Arrays.asList(threads).subList(0, enumerate(threads));
  }

  boolean isExiting() {
    for (Thread thread : all()) {
      if (Arrays.toString(thread.getStackTrace()).contains("java.lang.Runtime.exit")) {
        return true;
      }
    }
    return false;
  }

  boolean hasMainEnded() {
    return !main.isAlive();
  }

  /** False if one is still running, which only the end of this JVM can stop. */
  boolean stopAll() throws InterruptedException {
    interrupt();
    for (Thread thread : all()) {
      for (int waited = 0; waited < STOP_MILLISECONDS && !isStopped(thread); waited++) {
        thread.join(1);
      }
    }
    // The JDK keeps a group for good, and these threads would keep the program's static fields.
    main = null;
    player = null;
    hooks.clear();
    for (Thread thread : all()) {
      if (!isStopped(thread)) {
        return false;
      }
    }
    return all().isEmpty() || hasRoomForIdleThreads();
  }

  /**
   * A Timer's thread goes back to waiting when it is interrupted. It may stay, since it can neither
   * read nor print in a later game.
   */
  private static boolean isStopped(Thread thread) {
    Thread.State state = thread.getState();
    boolean isWaiting = state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
    return !thread.isAlive() || (isWaiting && !thread.isInterrupted());
  }

  /** Such a thread keeps all of its game's memory. */
  private static boolean hasRoomForIdleThreads() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 4;
  }

  private void joinAllButDaemons() throws InterruptedException {
    boolean hasWaited = true;
    while (hasWaited) {
      hasWaited = false;
      for (Thread thread : all()) {
        if (!thread.isDaemon()) {
          thread.join();
          hasWaited = true;
        }
      }
    }
  }
}
