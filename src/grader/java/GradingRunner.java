// Compiles a submission and plays games on it as a person at a keyboard would. jdk.ts drives it.
// It is given sources and moves, and never what a program should print.
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.concurrent.Semaphore;
import java.util.stream.*;
import javax.tools.*;

public class GradingRunner {
  static final int MAX_OUTPUT_BYTES = 64 * 1024;
  /** How long one answer may compute, and how long it may sleep or wait. */
  static final int MOST_CPU_MILLISECONDS = 1000, MOST_IDLE_MILLISECONDS = 4000;
  static final PrintStream REPORT = System.out;

  /** Each line of input is a word and its fields: all sources or a main class, and then games. */
  public static void main(String[] args) throws Exception {
    List<JavaFileObject> sources = new ArrayList<>();
    String main = null;
    PrintStream errors = System.err;
    // System.exit waits for this hook for ever, so it ends a game and not the JVM.
    Runtime.getRuntime().addShutdownHook(new Thread(new Semaphore(0)::acquireUninterruptibly));
    try {
      for (String line : decode(System.in.readAllBytes()).split("\n")) {
        String[] fields =
            Stream.of(line.split(" ", -1)).map(GradingRunner::fromBase64).toArray(String[]::new);
        if (fields[0].equals("source")) sources.add(source(fields[1], fields[2]));
        else if (fields[0].equals("main")) main = fields[1];
        else if (main == null && (main = compile(sources)) == null) break;
        if (fields[0].equals("game") && !new Game(fields[1]).play(main)) break;
      }
    } catch (Throwable error) {
      error.printStackTrace(errors);
    }
    Runtime.getRuntime().halt(0);
  }

  /** It may hold a public class of any name. */
  static JavaFileObject source(String name, String text) throws URISyntaxException {
    URI uri = new URI("source", null, "/" + name, null);
    return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
      @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
      @Override public String getName() { return name; }
      @Override public boolean isNameCompatible(String as, Kind kind) { return !as.contains("-"); }
    };
  }

  /** Gives Battleship or else the first class that has a main, and reports what the syntax tree has. */
  static String compile(List<JavaFileObject> sources) throws IOException {
    StringWriter errors = new StringWriter();
    List<String> options = List.of("-d classes -cp classes -proc:none -Xmaxerrs 10".split(" "));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavacTask task = (JavacTask) compiler.getTask(errors, null, null, options, null, sources);
    List<String> mains = new ArrayList<>();
    Set<String> found = new TreeSet<>();
    task.addTaskListener(new TaskListener() {
      @Override public void finished(TaskEvent event) {
        if (event.getKind() != TaskEvent.Kind.PARSE) return;
        ExpressionTree packageName = event.getCompilationUnit().getPackageName();
        new TreeScanner<Void, String>() {
          @Override public Void scan(Tree tree, String prefix) {
            if (tree instanceof ForLoopTree || tree instanceof EnhancedForLoopTree) found.add("for");
            if (tree instanceof DoWhileLoopTree) found.add("do-while");
            if (tree instanceof MethodInvocationTree) {
              String called = "." + ((MethodInvocationTree) tree).getMethodSelect();
              if (called.endsWith(".printBattleShip")) found.add("printBattleShip");
            }
            if (tree instanceof MethodTree && isMain((MethodTree) tree)) {
              mains.add(prefix.replaceAll(".$", ""));
            }
            if (tree instanceof ClassTree) prefix += ((ClassTree) tree).getSimpleName() + "$";
            return super.scan(tree, prefix);
          }
        }.scan(event.getCompilationUnit(), packageName == null ? "" : packageName + ".");
      }
    });
    if (!task.call()) report("error", errors.toString());
    else if (mains.isEmpty()) report("error", "");
    else {
      mains.sort(Comparator.comparing(name -> !name.matches("(?i)(.*\\.)?battleship")));
      report("compiled", mains.get(0), String.join(" ", found));
      return mains.get(0);
    }
    return null;
  }

  /** From JDK 25 on, it need not be static or take arguments. */
  static boolean isMain(MethodTree method) {
    boolean isStatic = method.getModifiers().getFlags().toString().contains("static");
    return method.getName().contentEquals("main")
        && (isStatic && method.getParameters().size() == 1 || Runtime.version().feature() >= 25);
  }

  /** A keyboard: one line for each read, and nothing available before it. */
  static class Game extends InputStream {
    static volatile Game current;
    final Iterator<String> moves;
    final List<String> answers = new ArrayList<>();
    final ByteArrayOutputStream answer = new ByteArrayOutputStream();
    InputStream line = InputStream.nullInputStream();
    volatile String[] ending;
    volatile int reads;
    boolean isClosed;
    int printed;

    Game(String input) { moves = input.lines().iterator(); }

    @Override public int read() throws IOException {
      byte[] one = new byte[1];
      read(one, 0, 1);
      return one[0];
    }

    @Override public synchronized int read(byte[] bytes, int from, int most) throws IOException {
      // The JDK's own IO.readln keeps the first System.in that it has seen.
      if (this != current) return current.read(bytes, from, most);
      if (isClosed) throw new IOException("Stream closed");
      if (line.available() == 0) {
        if (!moves.hasNext() || ending != null) throw end("asks", "", "");
        answers.add(decode(answer.toByteArray()));
        answer.reset();
        reads++;
        line = new ByteArrayInputStream((moves.next() + "\n").getBytes(UTF_8));
      }
      return line.read(bytes, from, most);
    }

    @Override public void close() { isClosed = true; }

    synchronized void print(int character) {
      if (++printed > MAX_OUTPUT_BYTES || ending != null) throw end("flood", "", "");
      answer.write(character);
    }

    /** The first ending counts. An Error gets past a program's `catch (Exception e)`. */
    synchronized Error end(String how, String place, String exception) {
      if (ending == null) ending = new String[] {how, place, exception, String.valueOf(isClosed)};
      return new Error("the game is over");
    }

    /** False if the program is still running, which only the end of this JVM can stop. */
    boolean play(String main) throws Exception {
      System.setIn(current = this);
      System.setOut(new PrintStream(new OutputStream() {
        @Override public void write(int character) { print(character); }
      }, true, "UTF-8"));
      System.setErr(new PrintStream(OutputStream.nullOutputStream()));
      Thread thread = new Thread(() -> run(main), "main");
      thread.start();
      boolean hasStopped = watch(thread);
      synchronized (this) {
        answers.add(decode(answer.toByteArray()));
        report(Stream.concat(Stream.of(ending), answers.stream()).toArray(String[]::new));
      }
      return hasStopped;
    }

    /** A class loader of its own gives each game fresh static fields. */
    void run(String main) {
      try {
        URL[] path = {new File("classes").toURI().toURL()};
        ClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
        callMain(Class.forName(main, true, loader));
        end("ends", "", "");
      } catch (Throwable error) {
        while (error.getCause() != null && placeOf(error.getCause().getStackTrace()).contains(":")) {
          error = error.getCause();
        }
        end("crash", placeOf(error.getStackTrace()), String.format("%.1000s", error).split("\n")[0]);
      }
    }

    /** Time on the processor, and ticks, do not depend on what else the machine is doing. */
    boolean watch(Thread thread) throws InterruptedException {
      long seen = -1, idle = 0, busySince = 0;
      for (int tick = 1; ; tick++) {
        thread.join(5);
        if (!thread.isAlive()) return true;
        StackTraceElement[] stack = thread.getStackTrace();
        if (Arrays.toString(stack).contains("java.lang.Shutdown.exit")) {
          end("ends", "", "");
          return true;
        }
        if (reads != seen) busySince = idle = tick = 0;
        seen = reads;
        // The processor's clock is slow to load, and most answers never need it.
        if (tick < 20) continue;
        long busy = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1000000;
        if (tick == 20) busySince = busy;
        if (thread.getState() != Thread.State.RUNNABLE) idle += 5;
        if (busy - busySince > MOST_CPU_MILLISECONDS || idle > MOST_IDLE_MILLISECONDS) {
          end("hang", placeOf(stack), "");
          return false;
        }
      }
    }
  }

  static void callMain(Class<?> program) throws ReflectiveOperationException {
    Method method;
    try {
      method = program.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException none) {
      method = program.getDeclaredMethod("main");
    }
    Object instance = null;
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = program.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    method.setAccessible(true);
    method.invoke(instance, Arrays.copyOf(new Object[] {new String[0]}, method.getParameterCount()));
  }

  /** The innermost of the submission's own lines, as FILE:LINE. */
  static String placeOf(StackTraceElement[] stack) {
    return Stream.of(stack)
        .filter(at -> at.getModuleName() == null && !at.getClassName().startsWith("GradingRunner"))
        .map(at -> at.getFileName() + ":" + at.getLineNumber()).findFirst().orElse("");
  }

  /** The mark sets it apart from anything that the JVM prints. */
  static void report(String... fields) {
    Base64.Encoder encoder = Base64.getEncoder();
    REPORT.println(Stream.of(fields).map(field -> encoder.encodeToString(field.getBytes(UTF_8)))
        .collect(Collectors.joining(" ", "\n@@", "")));
  }

  static String fromBase64(String text) { return decode(Base64.getDecoder().decode(text)); }

  static String decode(byte[] bytes) { return new String(bytes, UTF_8); }
}
