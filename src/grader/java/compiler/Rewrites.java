import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** One source, with a stand-in for each call that takes time, ends the JVM or differs in each run. */
class Rewrites extends TreePathScanner<Void, Void> {
  /** Each method, and the one in StandIns.java that is called in its place. */
  private static final Map<String, String> METHODS = Map.of(
      "java.lang.Thread.sleep", "sleep",
      "java.util.concurrent.TimeUnit.sleep", "sleep",
      "java.lang.System.exit", "exit",
      "java.lang.Runtime.exit", "exit",
      "java.lang.Runtime.halt", "exit",
      "java.lang.Runtime.addShutdownHook", "addShutdownHook",
      "java.lang.System.currentTimeMillis", "currentTimeMillis",
      "java.lang.System.nanoTime", "nanoTime",
      "java.lang.Math.random", "random");
  private static final String STAND_INS = "battleshipgrader.StandIns";
  private static final String RANDOM_CONSTRUCTOR = "java.util.Random.<init>";

  private final JavacTask task;
  private final CompilationUnitTree source;
  private final SourcePositions positions;
  /** By where the replaced code starts. No two overlap. */
  private final TreeMap<Integer, Replacement> replacements = new TreeMap<>();

  private static class Replacement {
    int end;
    String code;
  }

  Rewrites(JavacTask task, CompilationUnitTree source) {
    this.task = task;
    this.source = source;
    positions = Trees.instance(task).getSourcePositions();
    scan(source, null);
  }

  boolean isEmpty() {
    return replacements.isEmpty();
  }

  /** Every line keeps its number, so a crash is reported where the student can find it. */
  String apply() throws IOException {
    StringBuilder text = new StringBuilder(source.getSourceFile().getCharContent(true));
    for (int start : replacements.descendingKeySet()) {
      Replacement replacement = replacements.get(start);
      String lineEnds = text.substring(start, replacement.end).replaceAll("[^\r\n]", "");
      text.replace(start, replacement.end, replacement.code.concat(lineEnds));
    }
    return text.toString();
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
    String standIn = METHODS.get(Survey.nameAt(task, getCurrentPath()));
    if (standIn == null) {
      return super.visitMethodInvocation(call, unused);
    }
    replace(call.getMethodSelect(), standIn);
    return scan(call.getArguments(), unused);
  }

  @Override
  public Void visitNewClass(NewClassTree call, Void unused) {
    boolean isRandom = Survey.nameAt(task, getCurrentPath()).equals(RANDOM_CONSTRUCTOR);
    if (isRandom && call.getArguments().isEmpty()) {
      replace(call, "newRandom()");
    }
    return super.visitNewClass(call, unused);
  }

  private void replace(Tree tree, String standIn) {
    Replacement replacement = new Replacement();
    replacement.end = (int) positions.getEndPosition(source, tree);
    replacement.code = String.join(".", STAND_INS, standIn);
    replacements.put((int) positions.getStartPosition(source, tree), replacement);
  }
}
