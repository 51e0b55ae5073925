import java.io.File;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** What a solution keeps in static fields outlasts the call, as the answer does, and yet counts. */
final class KataStatics {
    private KataStatics() {}

    /** Empties the fields to see what that frees, so no call may follow. */
    static long bytesBeside(Object answer, Object[] arguments) throws ReflectiveOperationException {
        List<Field> fields = fields();
        if (fields.isEmpty()) {
            return 0;
        }
        // The first reading of a field allocates.
        for (Field field : fields) {
            field.get(null);
        }
        long full = KataSpace.live();
        for (Field field : fields) {
            if (field.get(null) != answer) {
                empty(field);
            }
        }
        long freed = full - KataSpace.live();
        // A field may have held either.
        Reference.reachabilityFence(answer);
        Reference.reachabilityFence(arguments);
        return Math.max(0, freed);
    }

    private static void empty(Field field) throws IllegalAccessException {
        try {
            if (!Modifier.isFinal(field.getModifiers())) {
                field.set(null, null);
            } else if (field.get(null) instanceof Collection) {
                ((Collection<?>) field.get(null)).clear();
            } else if (field.get(null) instanceof Map) {
                ((Map<?, ?>) field.get(null)).clear();
            }
        } catch (UnsupportedOperationException constant) {
            // What cannot change has not grown.
        }
    }

    /** The solution's classes are in the first folder of the class path. */
    private static List<Field> fields() throws ClassNotFoundException {
        String path = System.getProperty("java.class.path");
        List<Field> fields = new ArrayList<>();
        for (String file : new File(path.substring(0, path.indexOf(File.pathSeparator))).list()) {
            if (!file.endsWith(".class")) {
                continue;
            }
            String name = file.substring(0, file.length() - ".class".length());
            Class<?> owner = Class.forName(name, false, KataStatics.class.getClassLoader());
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }
}
