// After r rounds, each price is the cheapest with at most r flights. A round
// reads only the prices of the one before, so it adds at most one flight.
class Solution {
    private static final int UNREACHED = Integer.MAX_VALUE;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] price = new int[n];
        Arrays.fill(price, UNREACHED);
        price[src] = 0;
        for (int round = 0; round <= k; round++) {
            int[] before = price.clone();
            for (int[] flight : flights) {
                int from = flight[0], to = flight[1], fare = flight[2];
                if (before[from] == UNREACHED) continue;
                price[to] = Math.min(price[to], before[from] + fare);
            }
        }
        return price[dst] == UNREACHED ? -1 : price[dst];
    }
}
