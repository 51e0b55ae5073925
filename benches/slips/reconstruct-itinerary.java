class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, PriorityQueue<String>> flights = new HashMap<>();
        for (List<String> t : tickets) {
            flights.putIfAbsent(t.get(0), new PriorityQueue<>());
            flights.get(t.get(0)).offer(t.get(1));
        }
        LinkedList<String> route = new LinkedList<>();
        visit("JFK", flights, route);
        return route;
    }

    private void visit(String airport, Map<String, PriorityQueue<String>> flights, LinkedList<String> route) {
        PriorityQueue<String> options = flights.get(airport);
        while (!options.isEmpty()) {
            visit(options.poll(), flights, route);
        }
        route.addFirst(airport);
    }
}
