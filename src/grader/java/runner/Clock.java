import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A game's one clock, for its sleeps and for the time that it reads. Whenever none of the game's
 * threads is running, the clock jumps to the end of the sleep that ends first.
 */
class Clock {
  /**
   * For a thread beside the game, such as a time limit. The game's own thread still seems to wait for a
   * moment after it is woken, and that moment must not use up the limit.
   */
  private static final long LONGEST_JUMP = 1000;
  /** A loop that sleeps this often between two moves has no end, and must not count as computing. */
  private static final int MOST_QUICK_SLEEPS = 10_000;
  /** A longer sleep, as of Long.MAX_VALUE, would overflow the clock. */
  private static final long LONGEST_SLEEP = Integer.MAX_VALUE;

  private final Game game;
  private final Channel channel;
  /** In milliseconds, as are all of its times. */
  private final AtomicLong now = new AtomicLong(1_700_000_000_000L);
  private final AtomicInteger sleepsSinceMove = new AtomicInteger();
  private final Map<Thread, Long> wakeTimes = new ConcurrentHashMap<>();

  Clock(Game game, Channel channel) {
    this.game = game;
    this.channel = channel;
  }

  void sleep(long milliseconds) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException("sleep interrupted");
    }
    long wakeTime = now.get() + Math.min(milliseconds, LONGEST_SLEEP);
    wakeTimes.put(Thread.currentThread(), wakeTime);
    synchronized (this) {
      try {
        if (sleepsSinceMove.incrementAndGet() > MOST_QUICK_SLEEPS || !jumpTowards(wakeTime)) {
          // Another sleep may end before this one.
          notifyAll();
          do {
            wait(1);
          } while (!jumpTowards(wakeTime));
        }
      } finally {
        wakeTimes.remove(Thread.currentThread());
      }
    }
  }

  /** Gives the new time. The watchdog calls this too, so that a sleep ends beside a thread that spins. */
  long pass(long milliseconds) {
    return now.addAndGet(milliseconds);
  }

  void noteMove() {
    sleepsSinceMove.set(0);
  }

  /** True once the sleep that ends at this time is over. */
  private boolean jumpTowards(long wakeTime) {
    // A loop that ignores interruptions would otherwise go on after its game.
    if (game.isOver()) {
      throw new Game.Over();
    }
    if (isAnyRunning() || wakeTime > Collections.min(wakeTimes.values())) {
      return now.get() > wakeTime;
    }
    long left = Math.max(0, wakeTime - now.get());
    boolean isPlayer = Thread.currentThread() == game.threads.player;
    return pass(isPlayer ? left : Math.min(left, LONGEST_JUMP)) >= wakeTime;
  }

  /** A thread that waits for a lock, or for the grader's answer, is about to go on and counts too. */
  private boolean isAnyRunning() {
    // We ask before and after, since a read may begin or end while we look at the threads.
    boolean wasReading = channel.isAwaited();
    for (Thread thread : game.threads.all()) {
      Thread.State state = thread.getState();
      boolean isRunning = state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED;
      if (isRunning && !wakeTimes.containsKey(thread)) {
        return true;
      }
    }
    return wasReading || channel.isAwaited();
  }
}
