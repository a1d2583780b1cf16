import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** What the syntax trees show: the classes that java would start, and the features of the source. */
class Survey extends TreePathScanner<Void, Void> {
  private static final String GIVEN_METHOD = "printBattleShip";

  final List<String> mains = new ArrayList<>();
  final Set<Feature> features = new TreeSet<>();
  private final JavacTask task;
  private boolean isInGivenMethod;

  Survey(JavacTask task) {
    this.task = task;
  }

  @Override
  public Void visitMethod(MethodTree tree, Void unused) {
    if (tree.getName().contentEquals("main")) {
      noteMain((ExecutableElement) Trees.instance(task).getElement(getCurrentPath()));
    }
    boolean wasInGivenMethod = isInGivenMethod;
    isInGivenMethod |= tree.getName().toString().equalsIgnoreCase(GIVEN_METHOD);
    super.visitMethod(tree, unused);
    isInGivenMethod = wasInGivenMethod;
    return null;
  }

  @Override
  public Void visitForLoop(ForLoopTree tree, Void unused) {
    credit(Feature.FOR);
    return super.visitForLoop(tree, unused);
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
    credit(Feature.FOR);
    return super.visitEnhancedForLoop(tree, unused);
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
    credit(Feature.DO_WHILE);
    return super.visitDoWhileLoop(tree, unused);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    Element method = Trees.instance(task).getElement(getCurrentPath());
    if (method != null && method.getSimpleName().contentEquals(GIVEN_METHOD)) {
      credit(Feature.PRINT_BATTLESHIP);
    }
    return super.visitMethodInvocation(tree, unused);
  }

  /** The homework hands out printBattleShip, so what is inside it is not the student's. */
  private void credit(Feature feature) {
    if (!isInGivenMethod) {
      features.add(feature);
    }
  }

  private void noteMain(ExecutableElement method) {
    if (wouldStart(method)) {
      mains.add(task.getElements().getBinaryName((TypeElement) method.getEnclosingElement()).toString());
    }
  }

  /** From JDK 25 on, a main need not be public or static, or take arguments. */
  private static boolean wouldStart(ExecutableElement method) {
    Set<Modifier> modifiers = method.getModifiers();
    int parameters = method.getParameters().size();
    String type = parameters == 1 ? method.getParameters().get(0).asType().toString() : "";
    boolean takesStrings = type.equals("java.lang.String[]") || type.equals("java.lang.String...");
    if (method.getReturnType().getKind() != TypeKind.VOID) {
      return false;
    }
    if (Runtime.version().feature() >= 25) {
      return !modifiers.contains(Modifier.PRIVATE) && (takesStrings || parameters == 0);
    }
    return takesStrings && modifiers.contains(Modifier.PUBLIC) && modifiers.contains(Modifier.STATIC);
  }
}
