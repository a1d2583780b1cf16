import java.io.File;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** What a game can leave for the next one, beside its own static fields: files and settings. */
class Leftovers {
  /** The working folder, which is also the program's home and its place for temporary files. */
  private final File folder;
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();

  Leftovers(String folder) {
    this.folder = new File(folder);
  }

  void clear() {
    empty(folder);
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    TimeZone.setDefault(null);
    Thread.setDefaultUncaughtExceptionHandler(null);
  }

  /** A link is deleted, and never followed. */
  private static void empty(File folder) {
    File[] files = folder.listFiles();
    if (files == null) {
      return;
    }
    for (File file : files) {
      if (!Files.isSymbolicLink(file.toPath())) {
        empty(file);
      }
      file.delete();
    }
  }
}
