import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One run of the compiler, all in memory: nothing on the disk can change a mark. */
class Compilation {
  /** The usual way of joining strings costs milliseconds in every new class loader. */
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-Xmaxerrs", "10", "-XDstringConcat=inline");
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  /** No submission's classes are read through it, so every compilation can share it. */
  private static final StandardJavaFileManager LIBRARY = COMPILER.getStandardFileManager(null, null, null);

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
  private final JavacTask task;
  private final Iterable<? extends CompilationUnitTree> trees;

  /**
   * The errors are those of the sources as they were handed in, which cannot see the runner. The
   * classes call its stand-ins.
   */
  static Message answer(Message order) throws IOException, URISyntaxException {
    List<String> names = order.list("names");
    List<JavaFileObject> sources = new ArrayList<>();
    for (int n = 0; n < names.size(); n++) {
      sources.add(sourceOf(names.get(n), order.list("texts").get(n)));
    }
    Compilation original = new Compilation(sources, List.of());
    if (original.hasErrors()) {
      return original.failure();
    }

    Survey survey = new Survey(original.task);
    if (order.text("runner").isEmpty()) {
      return original.generate(survey);
    }
    List<JavaFileObject> rewritten = new ArrayList<>();
    boolean needsStandIns = false;
    for (CompilationUnitTree tree : original.trees) {
      survey.scan(tree, null);
      Rewrites rewrites = new Rewrites(original.task, tree);
      needsStandIns |= !rewrites.isEmpty();
      rewritten.add(sourceOf(tree.getSourceFile().getName(), rewrites.apply()));
    }
    List<File> runner = List.of(new File(order.text("runner")));
    Compilation played = needsStandIns ? new Compilation(rewritten, runner) : original;
    return played.generate(survey);
  }

  private Compilation(List<JavaFileObject> sources, List<File> classPath) throws IOException {
    LIBRARY.setLocation(StandardLocation.CLASS_PATH, classPath);
    task = (JavacTask) COMPILER.getTask(null, keepingClasses(), diagnostics, OPTIONS, null, sources);
    trees = task.parse();
    if (hasErrors()) {
      return;
    }
    if (!trees.iterator().hasNext()) {
      // JDK 11 keeps a stack overflow to itself, and gives no trees.
      throw new IllegalStateException("the parser stopped");
    }
    task.analyze();
  }

  private Message generate(Survey survey) throws IOException {
    task.generate();
    if (hasErrors()) {
      return failure();
    }
    Message compiled = new Message("compiled")
        .addAll("mains", survey.mains)
        .addAll("features", survey.features);
    for (String name : classes.keySet()) {
      compiled.add("classNames", name);
      compiled.add("classFiles", Base64.getEncoder().encodeToString(classes.get(name).toByteArray()));
    }
    return compiled;
  }

  private List<String> errors() {
    List<String> errors = new ArrayList<>();
    for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(diagnostic.toString());
      }
    }
    return errors;
  }

  private boolean hasErrors() {
    return !errors().isEmpty();
  }

  private Message failure() {
    return new Message("failed").addAll("errors", errors());
  }

  private JavaFileManager keepingClasses() {
    return new ForwardingJavaFileManager<JavaFileManager>(LIBRARY) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location place, String name, JavaFileObject.Kind kind, FileObject source) {
        classes.put(name, new ByteArrayOutputStream());
        return new SimpleJavaFileObject(URI.create("class:/output.class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return classes.get(name);
          }
        };
      }
    };
  }

  private static JavaFileObject sourceOf(String name, String text) throws URISyntaxException {
    URI uri = new URI("source", null, "/".concat(name), null);
    return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }

      @Override
      public String getName() {
        return name;
      }

      /**
       * A public class need not match its file's name. No file is a module-info or a package-info.
       */
      @Override
      public boolean isNameCompatible(String className, Kind kind) {
        return !className.contains("-");
      }
    };
  }
}
