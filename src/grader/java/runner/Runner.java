import java.io.PrintStream;
import java.util.concurrent.Semaphore;

/**
 * Plays games on a submission as a person at a keyboard would. It is given the compiled classes and
 * moves, and never what a program should print. ../protocol.ts describes its messages.
 */
class Runner {
  /** The one argument is the working folder, which is emptied before each game. */
  public static void main(String[] args) {
    // A game replaces System.err with its own.
    PrintStream errors = System.err;
    try {
      serve(new Channel(System.in, System.out), new Leftovers(args[0]));
    } catch (Throwable error) {
      error.printStackTrace(errors);
    }
    Channel.halt();
  }

  private static void serve(Channel channel, Leftovers leftovers) throws Exception {
    Program program = null;
    catchExit();
    while (true) {
      Message order = channel.receive();
      if (order.type.equals("load")) {
        program = new Program(order);
      } else {
        leftovers.clear();
        channel.send(new Game(program, order, channel).play());
      }
    }
  }

  /** A program can reach the real System.exit in ways that the compiler's Rewrites do not see. */
  private static void catchExit() {
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override
      public void run() {
        Game game = Game.current;
        if (game != null && game.threads.isExiting()) {
          game.isJvmExiting = true;
          game.end("ends");
          // The game is reported as this JVM's last, and then the grader ends the JVM.
          new Semaphore(0).acquireUninterruptibly();
        }
      }
    });
  }
}
