import java.util.function.LongSupplier;

/**
 * How many milliseconds of a thread's sleep pass in a real one. A sleep that the game waits for
 * must cost no time, but one that runs beside the game, such as a time limit, must not end early.
 */
class SleepSpeed implements LongSupplier {
  private static final long WHEN_ALONE = Long.MAX_VALUE;
  /** Another thread may be just about to wake, so a long sleep does not end at once. */
  private static final long WHILE_OTHERS_WAIT = 1000;
  private static final long WHILE_ANOTHER_PLAYS = 1;

  private final Threads threads;
  private final Channel channel;

  SleepSpeed(Threads threads, Channel channel) {
    this.threads = threads;
    this.channel = channel;
  }

  @Override
  public long getAsLong() {
    long speed = WHEN_ALONE;
    for (Thread other : threads.all()) {
      if (other != Thread.currentThread() && !other.isDaemon()) {
        // A thread that waits for the grader's answer is reading a move.
        boolean isPlaying = other.getState() == Thread.State.RUNNABLE || channel.isAwaited();
        speed = Math.min(speed, isPlaying ? WHILE_ANOTHER_PLAYS : WHILE_OTHERS_WAIT);
      }
    }
    return speed;
  }
}
