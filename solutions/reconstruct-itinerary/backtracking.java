// Try routes in alphabetical order, so the first that uses every ticket is the
// smallest.
class Solution {
    // For each airport, how many tickets are left to each destination.
    private final Map<String, Map<String, Integer>> unused = new HashMap<>();
    private final List<String> route = new ArrayList<>();

    public List<String> findItinerary(List<List<String>> tickets) {
        for (List<String> ticket : tickets) {
            onwardFrom(ticket.get(0)).merge(ticket.get(1), 1, Integer::sum);
        }
        route.add("JFK");
        complete(tickets.size());
        return route;
    }

    private boolean complete(int ticketCount) {
        if (route.size() > ticketCount) return true;
        String airport = route.get(route.size() - 1);
        for (Map.Entry<String, Integer> onward : onwardFrom(airport).entrySet()) {
            int left = onward.getValue();
            if (left == 0) continue;
            onward.setValue(left - 1);
            route.add(onward.getKey());
            if (complete(ticketCount)) return true;
            route.remove(route.size() - 1);
            onward.setValue(left);
        }
        return false;
    }

    private Map<String, Integer> onwardFrom(String airport) {
        return unused.computeIfAbsent(airport, name -> new TreeMap<>());
    }
}
