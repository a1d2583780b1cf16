package battleshipgrader;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/**
 * What a submission calls in place of the JDK's methods that compiler/Rewrites.java lists. It is
 * compiled with the submission, so each game has these fields afresh.
 */
public class StandIns {
  /** Each look at the clock moves it on by this much, so that a loop which watches it ends. */
  private static final int MILLISECONDS_A_LOOK = 10;
  private static final AtomicLong CLOCK = new AtomicLong(1_700_000_000_000L);
  private static final Random CHANCE = new Random(1331);
  private static final List<Thread> HOOKS = new CopyOnWriteArrayList<>();

  /** Ends the game, and does not return. The runner sets it. */
  public static Runnable onExit;

  /** Sleeps on the game's own clock, unless the thread is interrupted. The runner sets it. */
  public static LongConsumer quickSleep;

  /** A daemon really sleeps. It is a timer or an animation, so the game does not wait for it. */
  public static void sleep(long milliseconds) throws InterruptedException {
    if (Thread.currentThread().isDaemon()) {
      Thread.sleep(milliseconds);
    } else {
      sleepQuickly(Math.max(0, milliseconds));
    }
    CLOCK.addAndGet(milliseconds);
  }

  private static void sleepQuickly(long milliseconds) throws InterruptedException {
    quickSleep.accept(milliseconds);
    if (Thread.interrupted()) {
      throw new InterruptedException("sleep interrupted");
    }
  }

  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    sleep(milliseconds);
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(duration.toMillis());
  }

  public interface Sleeper {
    void sleep(long amount) throws InterruptedException;
  }

  /** As with TimeUnit itself, a sleep of less than nothing is none. */
  public static Sleeper in(TimeUnit unit) {
    return amount -> StandIns.sleep(Math.max(0, unit.toMillis(amount)));
  }

  public static long currentTimeMillis() {
    return CLOCK.addAndGet(MILLISECONDS_A_LOOK);
  }

  public static long nanoTime() {
    return currentTimeMillis() * 1_000_000;
  }

  public static double random() {
    return CHANCE.nextDouble();
  }

  public static Random newRandom() {
    return new Random(CHANCE.nextLong());
  }

  public static void addShutdownHook(Thread hook) {
    HOOKS.add(hook);
  }

  public static void exit(int status) {
    runShutdownHooks();
    onExit.run();
  }

  public static void runShutdownHooks() {
    for (Thread hook : HOOKS) {
      if (HOOKS.remove(hook)) {
        hook.start();
        awaitEnd(hook);
      }
    }
  }

  private static void awaitEnd(Thread hook) {
    try {
      hook.join();
    } catch (InterruptedException gameOver) {
      Thread.currentThread().interrupt();
    }
  }
}
