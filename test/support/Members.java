import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints a line for each public or protected method and constructor of the classes that it is given,
 * also the inherited ones: class, name, descriptor, "static" or "instance", and what it throws.
 * A class that this JDK lacks gets a line with only its name.
 */
public class Members {
    public static void main(String[] names) {
        StringBuilder lines = new StringBuilder();
        for (String name : names) {
            try {
                for (Executable member : membersOf(Class.forName(name, false, null))) {
                    lines.append(name).append(' ').append(describe(member)).append('\n');
                }
            } catch (ClassNotFoundException absent) {
                lines.append(name).append('\n');
            }
        }
        System.out.print(lines);
    }

    static List<Executable> membersOf(Class<?> type) {
        List<Executable> all = new ArrayList<>(List.of(type.getDeclaredConstructors()));
        all.addAll(List.of(type.getMethods()));
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            all.addAll(List.of(each.getDeclaredMethods()));
        }
        all.removeIf(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0);
        return all;
    }

    static String describe(Executable member) {
        boolean isNew = member instanceof Constructor;
        Class<?> result = isNew ? void.class : ((Method) member).getReturnType();
        List<String> words = new ArrayList<>();
        words.add(isNew ? "<init>" : member.getName());
        words.add(MethodType.methodType(result, member.getParameterTypes()).toMethodDescriptorString());
        words.add(isNew || Modifier.isStatic(member.getModifiers()) ? "static" : "instance");
        for (Class<?> thrown : member.getExceptionTypes()) words.add(thrown.getSimpleName());
        return String.join(" ", words);
    }
}
