import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** One source, with a stand-in for each call that takes time, ends the JVM or differs in each run. */
class Rewrites extends TreePathScanner<Void, Void> {
  /** Each method, and the one in runner/StandIns.java that is called in its place. */
  private static final Map<String, String> METHODS = Map.of(
      "java.lang.Thread.sleep", "sleep",
      "java.lang.System.exit", "exit",
      "java.lang.Runtime.exit", "exit",
      "java.lang.Runtime.halt", "exit",
      "java.lang.Runtime.addShutdownHook", "addShutdownHook",
      "java.lang.System.currentTimeMillis", "currentTimeMillis",
      "java.lang.System.nanoTime", "nanoTime",
      "java.lang.Math.random", "random");
  private static final String STAND_INS = "battleshipgrader.StandIns";
  private static final String SLEEP_IN_UNIT = "java.util.concurrent.TimeUnit.sleep";
  private static final String GET_PROPERTY = "java.lang.System.getProperty";
  private static final String RANDOM_CONSTRUCTOR = "java.util.Random.<init>";

  private final JavacTask task;
  private final CompilationUnitTree source;
  private final SourcePositions positions;
  /** No two overlap. */
  private final List<Replacement> replacements = new ArrayList<>();

  private static class Replacement {
    int start;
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
    // Of two that start at one place, the one that was found first stays first.
    replacements.sort(Comparator.comparingInt(replacement -> replacement.start));
    for (int n = replacements.size() - 1; n >= 0; n--) {
      Replacement replacement = replacements.get(n);
      String lineEnds = text.substring(replacement.start, replacement.end).replaceAll("[^\r\n]", "");
      text.replace(replacement.start, replacement.end, replacement.code.concat(lineEnds));
    }
    return text.toString();
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
    String name = nameHere();
    // The guard allows no other property, and a class file does not show which one is asked for.
    if (name.equals(GET_PROPERTY) && "line.separator".equals(constantOf(call.getArguments().get(0)))) {
      put(startOf(call), endOf(call), "java.lang.System.lineSeparator()");
      return null;
    }
    if (name.equals(SLEEP_IN_UNIT)) {
      keepUnit((MemberSelectTree) call.getMethodSelect());
    } else if (METHODS.containsKey(name)) {
      replace(call.getMethodSelect(), METHODS.get(name));
    } else {
      return super.visitMethodInvocation(call, unused);
    }
    return scan(call.getArguments(), unused);
  }

  /** `System::exit` becomes `StandIns::exit`. A stand-in is static, so it cannot take an object. */
  @Override
  public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
    String standIn = METHODS.get(nameHere());
    if (standIn == null || !isStatic()) {
      return super.visitMemberReference(reference, unused);
    }
    put(startOf(reference), endOf(reference), String.join("::", STAND_INS, standIn));
    return null;
  }

  /** What the code at this place refers to, such as java.lang.Thread.sleep. */
  private String nameHere() {
    Element member = Trees.instance(task).getElement(getCurrentPath());
    if (member == null) {
      return "";
    }
    return String.join(".", String.valueOf(member.getEnclosingElement()), member.getSimpleName());
  }

  /** The value of a literal, or of a constant's name. Otherwise null. */
  private Object constantOf(Tree tree) {
    if (tree instanceof LiteralTree) {
      return ((LiteralTree) tree).getValue();
    }
    Element named = Trees.instance(task).getElement(new TreePath(getCurrentPath(), tree));
    return named instanceof VariableElement ? ((VariableElement) named).getConstantValue() : null;
  }

  private boolean isStatic() {
    return Trees.instance(task).getElement(getCurrentPath()).getModifiers().contains(Modifier.STATIC);
  }

  /** `SECONDS.sleep` becomes `StandIns.in(SECONDS).sleep`. */
  private void keepUnit(MemberSelectTree method) {
    Tree unit = method.getExpression();
    put(startOf(unit), startOf(unit), STAND_INS.concat(".in("));
    scan(unit, null);
    put(endOf(unit), endOf(unit), ")");
  }

  @Override
  public Void visitNewClass(NewClassTree call, Void unused) {
    boolean isRandom = nameHere().equals(RANDOM_CONSTRUCTOR);
    if (isRandom && call.getArguments().isEmpty()) {
      replace(call, "newRandom()");
      return null;
    }
    return super.visitNewClass(call, unused);
  }

  private void replace(Tree tree, String standIn) {
    put(startOf(tree), endOf(tree), String.join(".", STAND_INS, standIn));
  }

  private void put(int start, int end, String code) {
    Replacement replacement = new Replacement();
    replacement.start = start;
    replacement.end = end;
    replacement.code = code;
    replacements.add(replacement);
  }

  private int startOf(Tree tree) {
    return (int) positions.getStartPosition(source, tree);
  }

  private int endOf(Tree tree) {
    return (int) positions.getEndPosition(source, tree);
  }
}
