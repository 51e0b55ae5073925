// What the rest of a journey costs depends only on where you are, and on how
// many flights you may still take.
class Solution {
    private static final int IMPOSSIBLE = Integer.MAX_VALUE;

    private final List<List<int[]>> onward = new ArrayList<>();
    private Integer[][] memo;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        while (onward.size() < n) onward.add(new ArrayList<>());
        for (int[] flight : flights) onward.get(flight[0]).add(flight);
        memo = new Integer[n][k + 2];
        int price = cheapest(src, k + 1, dst);
        return price == IMPOSSIBLE ? -1 : price;
    }

    private int cheapest(int city, int flightsLeft, int dst) {
        if (city == dst) return 0;
        if (flightsLeft == 0) return IMPOSSIBLE;
        if (memo[city][flightsLeft] != null) return memo[city][flightsLeft];
        int best = IMPOSSIBLE;
        for (int[] flight : onward.get(city)) {
            int landing = flight[1], fare = flight[2];
            int rest = cheapest(landing, flightsLeft - 1, dst);
            if (rest != IMPOSSIBLE) best = Math.min(best, fare + rest);
        }
        memo[city][flightsLeft] = best;
        return best;
    }
}
