import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * A program's sleeps, on a clock of the game's own. That clock stands still while a thread plays,
 * and jumps to the next waking once all of them sleep. So a sleep that the game waits for costs no
 * time, a time limit does not run out early, and neither depends on how busy the machine is.
 */
class Clock {
  private static final long NANOSECONDS_A_LOOK = 1_000_000;
  /** A thread that waits for something else may be about to wake, so the clock only hurries. */
  private static final long MILLISECONDS_WHILE_OTHERS_WAIT = 1000;
  /** A loop that sleeps this often between two moves has no end, and must not count as computing. */
  private static final int MOST_QUICK_SLEEPS = 10_000;
  /** A longer sleep, as of Long.MAX_VALUE, would overflow the clock. */
  private static final long LONGEST_SLEEP = Integer.MAX_VALUE;

  private enum Others { SLEEP, WAIT, PLAY }

  private final Game game;
  private final Channel channel;
  private final AtomicLong now = new AtomicLong();
  private final AtomicInteger sleepsSinceMove = new AtomicInteger();
  private final Map<Thread, Long> wakeTimes = new ConcurrentHashMap<>();

  Clock(Game game, Channel channel) {
    this.game = game;
    this.channel = channel;
  }

  /** Clock for so many milliseconds, or until this thread is interrupted. */
  void sleep(long milliseconds) {
    if (sleepsSinceMove.incrementAndGet() > MOST_QUICK_SLEEPS) {
      LockSupport.parkNanos(NANOSECONDS_A_LOOK);
    }
    sleepUntil(now.get() + Math.min(milliseconds, LONGEST_SLEEP));
    // A loop that ignores interruptions would otherwise go on after its game.
    if (game.isOver()) {
      throw new Game.Over();
    }
  }

  /**
   * Moves the clock on. The watchdog calls this too, or a thread that spins until a sleeper wakes
   * would spin for ever.
   */
  void pass(long milliseconds) {
    now.addAndGet(milliseconds);
  }

  void noteMove() {
    sleepsSinceMove.set(0);
  }

  private void sleepUntil(long wakeTime) {
    Thread self = Thread.currentThread();
    wakeTimes.put(self, wakeTime);
    // Another sleeper may have been waiting for this thread to sleep too.
    Thread next = nextToWake();
    if (next != self) {
      LockSupport.unpark(next);
    }
    Others atLastLook = Others.PLAY;
    while (!self.isInterrupted() && !game.isOver()) {
      // No other sleeper may wake between our look at the threads and what we do about it.
      synchronized (this) {
        Others others = whatOthersDo();
        if (nextToWake() == self && isTimeToWake(wakeTime, others, atLastLook)) {
          wakeTimes.remove(self);
          return;
        }
        atLastLook = others;
      }
      LockSupport.parkNanos(NANOSECONDS_A_LOOK);
    }
    wakeTimes.remove(self);
  }

  /** Moves the clock towards the next waking, as far as the other threads allow. */
  private boolean isTimeToWake(long wakeTime, Others others, Others atLastLook) {
    long left = wakeTime - now.get();
    if (others == Others.SLEEP) {
      pass(Math.max(0, left));
      return true;
    }
    // A thread that is seen waiting only once may just have been between two things.
    if (others == Others.WAIT && atLastLook == Others.WAIT) {
      pass(Math.max(0, Math.min(left, MILLISECONDS_WHILE_OTHERS_WAIT)));
      return left <= MILLISECONDS_WHILE_OTHERS_WAIT;
    }
    // Two threads with one waking time take turns, unless the watchdog has moved the clock past it.
    return left < 0;
  }

  /** Of two that wake at one time, the older thread comes first. */
  private Thread nextToWake() {
    Thread next = Thread.currentThread();
    long earliest = wakeTimes.get(next);
    for (Map.Entry<Thread, Long> sleeper : wakeTimes.entrySet()) {
      long time = sleeper.getValue();
      if (time < earliest || (time == earliest && sleeper.getKey().getId() < next.getId())) {
        next = sleeper.getKey();
        earliest = time;
      }
    }
    return next;
  }

  private Others whatOthersDo() {
    Others others = Others.SLEEP;
    for (Thread thread : game.threads.all()) {
      if (thread.isDaemon() || wakeTimes.containsKey(thread)) {
        continue;
      }
      // A thread that waits for the grader's answer is reading a move.
      if (thread.getState() == Thread.State.RUNNABLE || channel.isAwaited()) {
        return Others.PLAY;
      }
      others = Others.WAIT;
    }
    return others;
  }
}
