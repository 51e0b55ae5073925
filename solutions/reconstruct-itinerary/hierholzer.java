// An airport with no ticket left must come after all that is still unwritten.
// So fly until stuck, and write the route from its end while stepping back.
class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, PriorityQueue<String>> onward = new HashMap<>();
        for (List<String> ticket : tickets) {
            onward.computeIfAbsent(ticket.get(0), key -> new PriorityQueue<>())
                    .add(ticket.get(1));
        }

        Deque<String> stack = new ArrayDeque<>(List.of("JFK"));
        LinkedList<String> route = new LinkedList<>();
        while (!stack.isEmpty()) {
            PriorityQueue<String> destinations = onward.get(stack.peek());
            if (destinations == null || destinations.isEmpty()) {
                route.addFirst(stack.pop());
            } else {
                stack.push(destinations.remove());
            }
        }
        return route;
    }
}
