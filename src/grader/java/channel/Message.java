import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A type and named fields. On a line, that is the type and then each field as NAME:BASE64. */
class Message {
  final String type;
  private final Map<String, List<String>> fields = new HashMap<>();

  Message(String type) {
    this.type = type;
  }

  static Message parse(String line) {
    String[] words = line.split(" ");
    Message message = new Message(words[0]);
    for (int n = 1; n < words.length; n++) {
      int colon = words[n].indexOf(':');
      byte[] value = Base64.getDecoder().decode(words[n].substring(colon + 1));
      message.add(words[n].substring(0, colon), new String(value, UTF_8));
    }
    return message;
  }

  String format() {
    StringBuilder line = new StringBuilder(type);
    for (String name : fields.keySet()) {
      for (String value : fields.get(name)) {
        line.append(' ').append(name).append(':');
        line.append(Base64.getEncoder().encodeToString(value.getBytes(UTF_8)));
      }
    }
    return line.toString();
  }

  /** A name that is added several times is a list. */
  Message add(String name, Object value) {
    fields.putIfAbsent(name, new ArrayList<>());
    fields.get(name).add(String.valueOf(value));
    return this;
  }

  Message addAll(String name, Iterable<?> values) {
    for (Object value : values) {
      add(name, value);
    }
    return this;
  }

  List<String> list(String name) {
    return fields.getOrDefault(name, List.of());
  }

  String text(String name) {
    return list(name).get(0);
  }

  int number(String name) {
    return Integer.parseInt(text(name));
  }
}
