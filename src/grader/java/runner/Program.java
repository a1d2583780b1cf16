import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A submission's classes, and how java would start them. */
class Program {
  private static final String LOADER_NAME = "submission";

  private final String main;
  private final Map<String, byte[]> classFiles = new HashMap<>();

  Program(Message order) {
    main = order.text("main");
    List<String> names = order.list("classNames");
    for (int n = 0; n < names.size(); n++) {
      classFiles.put(names.get(n), Base64.getDecoder().decode(order.list("classFiles").get(n)));
    }
  }

  /**
   * A class loader of its own gives each game fresh static fields. Its parent is the usual one, through
   * which the JDK finds such things as its random generators.
   */
  ClassLoader newLoader() {
    return new ClassLoader(LOADER_NAME, ClassLoader.getSystemClassLoader()) {
      /** The submission's classes come first, so that none of their names can mean another class. */
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classFiles.get(name);
        if (bytes == null) {
          return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  static boolean isLoader(ClassLoader loader) {
    return loader != null && LOADER_NAME.equals(loader.getName());
  }

  void callMain(ClassLoader loader) throws ReflectiveOperationException {
    Class<?> mainClass = Class.forName(main, true, loader);
    Method method = mainOf(mainClass);
    Object instance = null;
    if (!java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = mainClass.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    method.setAccessible(true);
    if (method.getParameterCount() == 0) {
      method.invoke(instance);
    } else {
      method.invoke(instance, (Object) new String[0]);
    }
  }

  private static Method mainOf(Class<?> mainClass) throws NoSuchMethodException {
    try {
      return mainClass.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException none) {
      return mainClass.getDeclaredMethod("main");
    }
  }

  /** The innermost of the submission's own lines, as FILE:LINE. Empty if there is none. */
  String placeIn(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      if (classFiles.containsKey(frame.getClassName())) {
        return String.format("%s:%s", frame.getFileName(), frame.getLineNumber());
      }
    }
    return "";
  }
}
