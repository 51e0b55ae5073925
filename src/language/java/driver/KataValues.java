import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/** Writes one value for a trace. */
final class KataValues {
    private static final int MAX_DEPTH = 8;
    /** Each kind of node, and then its links. */
    private static final String[][] SHAPES = {
        {"tree", "left", "right"}, {"random", "next", "random"}, {"graph", "neighbors"}, {"list", "next"},
    };

    private final StringBuilder out = new StringBuilder();
    private final int most;
    private int room;
    private boolean isInObject;

    private KataValues(int most) {
        this.most = most;
        room = most;
    }

    static String written(Object value, int most) {
        KataValues writer = new KataValues(most);
        try {
            writer.value(value, 0);
        } catch (ReflectiveOperationException | RuntimeException unreadable) {
            writer.out.setLength(0);
            writer.placeholder(value);
        }
        return writer.out.toString();
    }

    private void value(Object value, int depth) throws ReflectiveOperationException {
        room--;
        if (value == null || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof Number || value instanceof Enum) {
            number(value.toString());
        } else if (value instanceof CharSequence || value instanceof Character) {
            text(value.toString());
        } else if (value instanceof Map) {
            List<Object> flat = new ArrayList<>();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                flat.addAll(Arrays.asList(entry.getKey(), entry.getValue()));
                if (flat.size() > most) {
                    break;
                }
            }
            tagged(value instanceof LinkedHashMap || value instanceof SortedMap ? "map" : "hashed", flat, depth);
        } else if (value instanceof Set) {
            tagged("set", (Set<?>) value, depth);
        } else if (value instanceof BitSet) {
            tagged("set", elements(((BitSet) value).stream().limit(most).toArray()), depth);
        } else if (value instanceof Collection) {
            items((Collection<?>) value, depth);
        } else if (value.getClass().isArray()) {
            items(elements(value), depth);
        } else if (value instanceof Map.Entry) {
            items(Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()), depth);
        } else if (value.getClass().getClassLoader() == null || value.getClass().isSynthetic()) {
            placeholder(value);
        } else {
            thing(value, depth);
        }
    }

    private List<Object> elements(Object array) {
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Math.min(Array.getLength(array), most); i++) {
            items.add(Array.get(array, i));
        }
        return items;
    }

    private void number(String digits) {
        if (digits.length() < 30 && Character.isDigit(digits.charAt(digits.startsWith("-") ? 1 : 0))) {
            out.append(digits);
        } else {
            quoted("other", digits.length() < 100 ? digits : "<a huge number>");
        }
    }

    private void placeholder(Object value) {
        quoted("other", value.getClass().isSynthetic() ? "<function>" : "<" + value.getClass().getSimpleName() + ">");
    }

    private void text(String text) {
        room -= text.length() / 8;
        quoted(text.length() > most ? "start" : null, text.substring(0, Math.min(text.length(), most)));
    }

    private void quoted(String tag, String text) {
        out.append(tag == null ? "\"" : "{\"" + tag + "\":\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append(tag == null ? "\"" : "\"}");
    }

    private void tagged(String tag, Collection<?> items, int depth) throws ReflectiveOperationException {
        out.append("{\"").append(tag).append("\":");
        items(items, depth);
        out.append('}');
    }

    private void items(Collection<?> items, int depth) throws ReflectiveOperationException {
        String comma = "";
        out.append('[');
        for (Object item : items) {
            out.append(comma);
            comma = ",";
            if (room <= 0 || depth >= MAX_DEPTH) {
                out.append("{\"more\":true}");
                break;
            }
            value(item, depth + 1);
        }
        out.append(']');
    }

    private static Map<String, Field> fieldsOf(Class<?> type) {
        Map<String, Field> fields = new LinkedHashMap<>();
        for (; type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.putIfAbsent(field.getName(), field);
                }
            }
        }
        return fields;
    }

    private void thing(Object value, int depth) throws ReflectiveOperationException {
        Map<String, Field> fields = fieldsOf(value.getClass());
        boolean mayBeNode = fields.containsKey("val") && !fields.containsKey("prev") && !fields.containsKey("key");
        for (String[] shape : SHAPES) {
            List<String> links = Arrays.asList(shape).subList(1, shape.length);
            if (mayBeNode && fields.keySet().containsAll(links) && !fields.get(shape[1]).getType().isArray()) {
                out.append("{\"").append(shape[0]).append("\":[");
                table(value, fields, links, depth);
                out.append("]}");
                return;
            }
        }
        if (isInObject) {
            placeholder(value);
            return;
        }
        List<Object> flat = new ArrayList<>(List.of(value.getClass().getSimpleName()));
        for (Field field : fields.values()) {
            flat.addAll(Arrays.asList(field.getName(), field.get(value)));
        }
        isInObject = true;
        tagged("object", flat, depth);
        isInObject = false;
    }

    private void table(Object first, Map<String, Field> fields, List<String> links, int depth)
            throws ReflectiveOperationException {
        List<Object> met = new ArrayList<>(List.of(first));
        Map<Object, Integer> places = new IdentityHashMap<>();
        places.put(first, 0);
        places.put(null, -1);
        for (int at = 0; at < met.size() && room >= 0 && depth < MAX_DEPTH; at++) {
            out.append(at == 0 ? "[" : ",[");
            value(fields.get("val").get(met.get(at)), depth + 1);
            for (String name : links) {
                Object held = fields.get(name).get(met.get(at));
                for (Object link : held instanceof Collection ? ((Collection<?>) held).toArray() : new Object[] {held}) {
                    if (places.putIfAbsent(link, met.size()) == null) {
                        met.add(link);
                    }
                    out.append(',').append(places.get(link));
                }
            }
            out.append(']');
        }
    }
}
