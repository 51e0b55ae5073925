import java.lang.reflect.Array;
import java.util.*;

class RunCase {
    public static void main(String[] commandLine) throws Throwable {
        // CALL
    }

    static String show(Object value) {
        if (value instanceof List) {
            return show(((List<?>) value).toArray());
        }
        if (value != null && value.getClass().isArray()) {
            StringJoiner items = new StringJoiner(", ", "[", "]");
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(show(Array.get(value, i)));
            }
            return items.toString();
        }
        return linksOf(value) == null ? String.valueOf(value) : showNodes(value);
    }

    /** A list or a tree as the website writes it. If links meet, each node with its links instead. */
    static String showNodes(Object first) {
        List<Object> met = new ArrayList<>(List.of(first));
        List<Integer> slots = new ArrayList<>(List.of(valueOf(first)));
        StringJoiner rows = new StringJoiner("  ");
        boolean linksMeet = false;
        for (int i = 0; i < met.size(); i++) {
            int start = slots.size();
            for (Object link : linksOf(met.get(i))) {
                slots.add(valueOf(link));
                if (met.contains(link)) {
                    linksMeet = true;
                } else if (link != null) {
                    met.add(link);
                }
            }
            rows.add(valueOf(met.get(i)) + " -> " + slots.subList(start, slots.size()));
        }
        while (slots.get(slots.size() - 1) == null) {
            slots.remove(slots.size() - 1);
        }
        return linksMeet ? rows.toString() : slots.toString();
    }

    static Object[] afterNull(Object[] links) {
        Object[] longer = new Object[links.length + 1];
        System.arraycopy(links, 0, longer, 1, links.length);
        return longer;
    }

    static Integer valueOf(Object any) {
        // VALUES
        return null;
    }

    static Object[] linksOf(Object any) {
        // LINKS
        return null;
    }
}
