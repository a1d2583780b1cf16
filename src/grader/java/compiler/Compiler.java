/**
 * Compiles one submission after another, and never runs one. It lives for a whole class, since only
 * its first compilations are slow. ../protocol.ts describes its messages.
 */
class Compiler {
  public static void main(String[] args) {
    try {
      Channel channel = new Channel(System.in, System.out);
      while (true) {
        channel.send(Compilation.answer(channel.receive()));
      }
    } catch (Throwable error) {
      error.printStackTrace();
    }
    Channel.halt();
  }
}
