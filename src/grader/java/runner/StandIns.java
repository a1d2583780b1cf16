import java.time.Duration;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/**
 * What a submission calls in place of the JDK's methods that compiler/Rewrites.java lists. This is
 * the runner's only public class, so a submission can reach no other part of it.
 */
public class StandIns {
  /** Each look at the clock moves it on by this much, so that a loop which watches it ends. */
  private static final int MILLISECONDS_A_LOOK = 10;

  /** As with TimeUnit, a sleep of less than nothing is none. */
  public static void sleep(long milliseconds) throws InterruptedException {
    Game.ofThisThread().clock.sleep(Math.max(0, milliseconds));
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

  public static Sleeper in(TimeUnit unit) {
    return amount -> StandIns.sleep(unit.toMillis(amount));
  }

  public static long currentTimeMillis() {
    return Game.ofThisThread().clock.pass(MILLISECONDS_A_LOOK);
  }

  public static long nanoTime() {
    return currentTimeMillis() * 1_000_000;
  }

  public static double random() {
    return Game.ofThisThread().chance.nextDouble();
  }

  public static Random newRandom() {
    return new Random(Game.ofThisThread().chance.nextLong());
  }

  public static void addShutdownHook(Thread hook) {
    Game.ofThisThread().threads.hooks.add(hook);
  }

  public static void exit(int status) {
    throw Game.ofThisThread().threads.exit();
  }
}
