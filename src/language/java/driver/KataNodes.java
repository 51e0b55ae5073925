import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Builds one call's lists, trees and graphs from kata's tables, and writes them back as tables. */
final class KataNodes {
    /** How to handle one kind of node, whose class may be the solution's own. */
    abstract static class Shape {
        final String type;
        final Class<?> nodeClass;

        Shape(String type, Class<?> nodeClass) {
            this.type = type;
            this.nodeClass = nodeClass;
        }

        abstract Object make(int value);

        abstract void link(Object node, Object[] links);

        abstract int value(Object node);

        abstract Object[] links(Object node);
    }

    private final List<Object> originals = new ArrayList<>();
    private final Map<Object, Integer> origins = new IdentityHashMap<>();

    Object build(int[] table, Shape shape) {
        if (table.length < 2) {
            return table.length == 0 ? null : originals.get(table[0]);
        }
        int first = originals.size();
        for (int row = 0; row < table.length; row += 2 + table[row + 1]) {
            originals.add(shape.make(table[row]));
        }
        for (int row = 0, place = first; row < table.length; row += 2 + table[row + 1]) {
            Object[] links = new Object[table[row + 1]];
            for (int i = 0; i < links.length; i++) {
                int target = table[row + 2 + i];
                links[i] = target < 0 ? null : originals.get(first + target);
            }
            shape.link(originals.get(place++), links);
        }
        return originals.get(first);
    }

    void write(StringBuilder out, Object first, Shape shape) {
        for (int i = origins.size(); i < originals.size(); i++) {
            origins.put(originals.get(i), i);
        }
        List<Object> met = new ArrayList<>();
        Map<Object, Integer> places = new IdentityHashMap<>();
        met.add(first);
        places.put(first, 0);
        places.put(null, -1);
        for (int i = 0; i < met.size(); i++) {
            Object node = met.get(i);
            Object[] links = shape.links(node);
            out.append(i == 0 ? '[' : ',').append(origins.getOrDefault(node, -1));
            out.append(',').append(shape.value(node)).append(',').append(links.length);
            for (Object link : links) {
                if (places.putIfAbsent(link, met.size()) == null) {
                    met.add(link);
                }
                out.append(',').append(places.get(link));
            }
        }
        out.append(']');
    }
}
