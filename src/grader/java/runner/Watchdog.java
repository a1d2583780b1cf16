import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;

/**
 * Ends a game in which one reply computes or waits for too long. It goes by time on the processor
 * and by its own ticks, which do not depend on what else the machine is doing.
 */
class Watchdog {
  static final int TICK_MILLISECONDS = 5;
  /** The processor's clock is slow to load, and most replies are over before it is needed. */
  private static final int FIRST_TICK_MEASURED = 20;

  /**
   * If a program has failed to end once, later games wait only this fraction as long for its end.
   */
  private static final double SECOND_WAIT = 0.05;
  private static boolean hasOutlivedMain;

  private final Game game;
  private final Channel channel;
  private final long mostBusyNanoseconds;
  private final int mostWaitingMilliseconds;
  private int linesSeen;
  private int ticks;
  private long busyAtLastTick;
  private long busyNanoseconds;
  private int waitingMilliseconds;

  Watchdog(Game game, Message order, Channel channel) {
    this.game = game;
    this.channel = channel;
    mostBusyNanoseconds = order.number("mostBusyMilliseconds") * 1_000_000L;
    mostWaitingMilliseconds = order.number("mostWaitingMilliseconds");
  }

  void tick() {
    if (game.keyboard.linesTyped != linesSeen) {
      linesSeen = game.keyboard.linesTyped;
      ticks = 0;
      busyNanoseconds = 0;
      waitingMilliseconds = 0;
    }
    if (channel.isAwaited()) {
      return;
    }
    ticks++;
    if (ticks >= FIRST_TICK_MEASURED) {
      measure();
    }
  }

  private long countedMilliseconds() {
    return waitingMilliseconds + busyNanoseconds / 1_000_000;
  }

  private void measure() {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long busy = 0;
    boolean wantsProcessor = false;
    for (Thread thread : game.threads.all()) {
      ThreadInfo info = clock.getThreadInfo(thread.getId());
      if (info != null) {
        busy += Math.max(0, clock.getThreadCpuTime(thread.getId()));
        // A thread that is blocked in a system call counts as runnable too.
        wantsProcessor |= info.getThreadState() == Thread.State.RUNNABLE && !info.isInNative();
      }
    }
    long countedBefore = countedMilliseconds();
    if (!wantsProcessor) {
      waitingMilliseconds += TICK_MILLISECONDS;
    }
    if (ticks > FIRST_TICK_MEASURED) {
      busyNanoseconds += Math.max(0, busy - busyAtLastTick);
    }
    game.clock.pass(countedMilliseconds() - countedBefore);
    busyAtLastTick = busy;
    boolean isAtEnd = game.threads.hasMainEnded() && !game.keyboard.hasMoves();
    double mostWaiting = mostWaitingMilliseconds * (isAtEnd && hasOutlivedMain ? SECOND_WAIT : 1);
    boolean hasWaitedTooLong = waitingMilliseconds > mostWaiting;
    if (busyNanoseconds > mostBusyNanoseconds || hasWaitedTooLong) {
      hasOutlivedMain |= isAtEnd;
      game.hang(game.threads.player.getStackTrace(), hasWaitedTooLong);
    }
  }
}
