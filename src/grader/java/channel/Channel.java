import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/** The line to the grader. If the grader goes away, however it does, this JVM ends. */
class Channel {
  /** Sets a message apart from anything that the JVM itself prints. */
  private static final String PREFIX = "\n@@";

  private final PrintStream out;
  private final Queue<String> lines = new ConcurrentLinkedQueue<>();
  private final Semaphore arrivals = new Semaphore(0);
  private final Map<List<Object>, List<String>> keysByPrompt = new HashMap<>();

  Channel(InputStream in, PrintStream out) {
    this.out = out;
    new Thread() {
      @Override
      public void run() {
        listen(new BufferedReader(new InputStreamReader(in, UTF_8)));
      }
    }.start();
  }

  private void listen(BufferedReader reader) {
    try {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        lines.add(line);
        arrivals.release();
      }
    } catch (IOException broken) {
      // The grader has gone, just as at the end of the input.
    } finally {
      halt();
    }
  }

  Message receive() {
    arrivals.acquireUninterruptibly();
    return Message.parse(lines.remove());
  }

  /** Time that is spent waiting for the grader is not the program's. */
  boolean isAwaited() {
    return arrivals.hasQueuedThreads();
  }

  void send(Message message) {
    byte[] line = PREFIX.concat(message.format()).concat("\n").getBytes(UTF_8);
    out.write(line, 0, line.length);
    out.flush();
  }

  /** What to type at this prompt, if it asks for no move. The grader is asked once for each. */
  List<String> keysFor(String prompt, boolean isOver) {
    List<Object> question = List.of(prompt, isOver);
    if (!keysByPrompt.containsKey(question)) {
      send(new Message("prompt").add("line", prompt).add("isOver", isOver));
      keysByPrompt.put(question, receive().list("keys"));
    }
    return keysByPrompt.get(question);
  }

  /** Ends this JVM and whatever it started, however busy a program keeps it. */
  static void halt() {
    try {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
