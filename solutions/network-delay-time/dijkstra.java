// Arrivals leave the heap in order of time. So a node's first is its earliest,
// and the last node to have a first one gives the answer.
class Solution {
    private record Arrival(int time, int node) {}

    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> links = new ArrayList<>();
        for (int node = 0; node <= n; node++) links.add(new ArrayList<>());
        for (int[] link : times) links.get(link[0]).add(link);

        PriorityQueue<Arrival> arrivals =
                new PriorityQueue<>(Comparator.comparingInt(Arrival::time));
        arrivals.add(new Arrival(0, k));
        Set<Integer> heard = new HashSet<>();
        while (!arrivals.isEmpty()) {
            Arrival earliest = arrivals.remove();
            if (!heard.add(earliest.node())) continue;
            if (heard.size() == n) return earliest.time();
            for (int[] link : links.get(earliest.node())) {
                arrivals.add(new Arrival(earliest.time() + link[2], link[1]));
            }
        }
        return -1;
    }
}
