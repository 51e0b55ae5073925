import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.Stack;

/** Writes one value for a trace. */
final class KataValues {
    /** Of lists within one object. */
    private static final int MAX_DEPTH = 8;
    /** Of lists and objects together, which kata's reader of JSON must bear. */
    private static final int MAX_NESTING = 50;
    /** Each kind of node, and then its links. */
    private static final String[][] SHAPES = {
        {"tree", "left", "right"}, {"random", "next", "random"}, {"graph", "neighbors"}, {"list", "next"},
    };

    private final StringBuilder out = new StringBuilder();
    private final int most;
    private int room;
    /** The nulls in objects have room of their own, as most of a trie's links are null. */
    private int roomForNulls;
    private int nesting;
    private final Map<Object, Object> objects = new IdentityHashMap<>();

    /** A `LinkedList` that is declared as a queue. */
    private static final class Queued {
        Collection<?> items;
    }

    private KataValues(int most) {
        this.most = most;
        room = most;
        roomForNulls = 10 * most;
    }

    static Object queue(Object value) {
        if (!(value instanceof LinkedList)) {
            return value;
        }
        Queued queued = new Queued();
        queued.items = (Collection<?>) value;
        return queued;
    }

    static void addFields(Object owner, String prefix, Map<String, Object> named) {
        try {
            for (Field field : fieldsOf(owner.getClass()).values()) {
                boolean isQueue = field.getType() == Queue.class || field.getType() == Deque.class;
                named.put(prefix + field.getName(), isQueue ? queue(field.get(owner)) : field.get(owner));
            }
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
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
        if (value != null || objects.isEmpty() || roomForNulls-- <= 0) {
            room--;
        }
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
                if (flat.size() > 2 * most) {
                    break;
                }
            }
            tagged(value instanceof LinkedHashMap || value instanceof SortedMap ? "map" : "hashed", flat, depth);
        } else if (value instanceof Set) {
            tagged("set", (Set<?>) value, depth);
        } else if (value instanceof BitSet) {
            tagged("set", elements(((BitSet) value).stream().limit(most).toArray()), depth);
        } else if (value instanceof Queued) {
            tagged("queue", ((Queued) value).items, depth);
        } else if (value instanceof PriorityQueue) {
            tagged("heap", (Collection<?>) value, depth);
        } else if (value instanceof Stack) {
            tagged("stack", (Collection<?>) value, depth);
        } else if (value instanceof Queue && !(value instanceof List)) {
            tagged("queue", (Collection<?>) value, depth);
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
        // One more than can be written, so that the list is seen to be cut.
        int wanted = most + 1 + (array instanceof Object[] ? Math.max(roomForNulls, 0) : 0);
        for (int i = 0; i < Math.min(Array.getLength(array), wanted); i++) {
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
        nesting++;
        for (Object item : items) {
            out.append(comma);
            comma = ",";
            if (room <= 0 || depth >= MAX_DEPTH || nesting > MAX_NESTING) {
                out.append("{\"more\":true}");
                break;
            }
            value(item, depth + 1);
        }
        nesting--;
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
        String title = value.getClass().getSimpleName();
        if (objects.put(value, value) != null) {
            quoted("other", "<" + title + " again>");
            return;
        }
        Map<String, Object> named = new LinkedHashMap<>();
        addFields(value, "", named);
        out.append("{\"object\":[");
        quoted(null, title);
        nesting++;
        for (Map.Entry<String, Object> field : named.entrySet()) {
            if (room <= 0 || nesting > MAX_NESTING) {
                out.append(",{\"more\":true}");
                break;
            }
            out.append(",\"").append(field.getKey()).append("\",");
            value(field.getValue(), 0);
        }
        nesting--;
        out.append("]}");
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
