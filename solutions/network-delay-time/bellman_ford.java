// After r rounds, every path of up to r links has been tried. No shortest path
// has more than n - 1.
class Solution {
    private static final int NEVER = Integer.MAX_VALUE / 2; // leaves room to add a delay

    public int networkDelayTime(int[][] times, int n, int k) {
        int[] arrival = new int[n + 1];
        Arrays.fill(arrival, NEVER);
        arrival[k] = 0;
        for (int round = 1; round < n; round++) {
            for (int[] link : times) {
                int source = link[0], target = link[1], delay = link[2];
                arrival[target] = Math.min(arrival[target], arrival[source] + delay);
            }
        }
        int latest = 0;
        for (int node = 1; node <= n; node++) latest = Math.max(latest, arrival[node]);
        return latest == NEVER ? -1 : latest;
    }
}
