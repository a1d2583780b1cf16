import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** System.in as a terminal gives it: one line for each read, and nothing before that read. */
class Keyboard extends InputStream {
  /** A program that pauses more often than this between two moves is not getting what it wants. */
  private static final int MOST_KEYS_A_MOVE = 12;

  volatile boolean isClosed;
  volatile int linesTyped;
  /** What was typed before the first move, and then after each. */
  final List<StringBuilder> pauseKeys = new ArrayList<>(List.of(new StringBuilder()));
  private final Game game;
  private final Channel channel;
  private final Iterator<String> moves;
  private Iterator<String> keys = Collections.emptyIterator();
  private int keysSinceMove;
  private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

  Keyboard(Game game, List<String> moves, Channel channel) {
    this.game = game;
    this.moves = moves.iterator();
    this.channel = channel;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    read(one, 0, 1);
    return one[0];
  }

  @Override
  public int read(byte[] bytes, int from, int most) throws IOException {
    Keyboard current = Game.ofThisThread().keyboard;
    synchronized (current.game) {
      return current.readFromLine(bytes, from, most);
    }
  }

  @Override
  public int available() {
    return line.available();
  }

  @Override
  public void close() {
    isClosed = true;
  }

  boolean hasMoves() {
    return moves.hasNext();
  }

  private int readFromLine(byte[] bytes, int from, int most) throws IOException {
    if (game.isOver()) {
      throw new Game.Over();
    }
    if (isClosed) {
      throw new IOException("Stream closed");
    }
    if (line.available() == 0) {
      line = new ByteArrayInputStream(nextLine().concat("\n").getBytes(UTF_8));
      linesTyped++;
    }
    return line.read(bytes, from, most);
  }

  /**
   * At a pause, this types the pause's key, and the next key if the program silently reads again.
   * Otherwise it types the next move.
   */
  private String nextLine() {
    String prompt = game.screen.takePrompt();
    if (!prompt.isEmpty()) {
      keys = channel.keysFor(prompt, !moves.hasNext()).iterator();
    }
    if (keys.hasNext() && keysSinceMove < MOST_KEYS_A_MOVE) {
      keysSinceMove++;
      game.screen.endLine();
      String key = keys.next();
      pauseKeys.get(pauseKeys.size() - 1).append(key).append('\n');
      return key;
    }
    if (!moves.hasNext()) {
      throw game.end("asks");
    }
    keys = Collections.emptyIterator();
    keysSinceMove = 0;
    pauseKeys.add(new StringBuilder());
    game.screen.beginReply();
    game.clock.noteMove();
    return moves.next();
  }
}
