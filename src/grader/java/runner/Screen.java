import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** What a program prints, cut into one reply for each move. */
class Screen {
  /** No prompt is longer. */
  private static final int MOST_PROMPT_LENGTH = 300;

  final Output out = new Output();
  final Output err = new Output();
  private final Game game;
  /** In one reply. */
  private final int mostBytes;
  private final ByteArrayOutputStream sinceLastRead = new ByteArrayOutputStream();

  /** System.out or System.err. */
  class Output extends OutputStream {
    private final List<String> earlier = new ArrayList<>();
    private final ByteArrayOutputStream reply = new ByteArrayOutputStream();
    private boolean isMidLine;

    @Override
    public void write(int character) {
      write(new byte[] {(byte) character}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
      Screen current = Game.ofThisThread().screen;
      Output output = this == err ? current.err : current.out;
      output.print(bytes, from, count);
    }

    private void print(byte[] bytes, int from, int count) {
      synchronized (game) {
        if (game.isOver()) {
          throw new Game.Over();
        }
        int kept = Math.min(count, mostBytes - reply.size());
        reply.write(bytes, from, kept);
        // A long log on System.err does no harm, so its rest is only dropped.
        if (this == err || count == 0) {
          return;
        }
        if (kept < count) {
          throw game.end("flood");
        }
        sinceLastRead.write(bytes, from, count);
        isMidLine = bytes[from + count - 1] != '\n';
        game.threads.player = Thread.currentThread();
      }
    }

    private void beginReply() {
      earlier.add(reply.toString(UTF_8));
      reply.reset();
    }

    List<String> replies() {
      List<String> all = new ArrayList<>(earlier);
      all.add(reply.toString(UTF_8));
      return all;
    }
  }

  Screen(Game game, int mostBytes) {
    this.game = game;
    this.mostBytes = mostBytes;
  }

  void beginReply() {
    out.beginReply();
    err.beginReply();
  }

  /** The last line that has been printed since the last read, and is not blank. Else empty. */
  String takePrompt() {
    String text = sinceLastRead.toString(UTF_8).stripTrailing();
    sinceLastRead.reset();
    return text.substring(Math.max(text.lastIndexOf('\n') + 1, text.length() - MOST_PROMPT_LENGTH));
  }

  /** On a terminal, the Enter that answers a pause also ends the pause's line. */
  void endLine() {
    if (out.isMidLine) {
      out.reply.write('\n');
      out.isMidLine = false;
    }
  }
}
