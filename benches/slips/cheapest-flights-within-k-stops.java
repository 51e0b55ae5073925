import java.util.*;

class Solution {
    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        final int INF = 1_000_000_000;
        int[] prices = new int[n];
        Arrays.fill(prices, INF);
        prices[src] = 0;

        for (int round = 0; round <= k; round++) {
            int[] temp = prices.clone();
            for (int[] f : flights) {
                int from = f[0], to = f[1], cost = f[2];
                if (prices[from] == INF) continue;
                temp[to] = Math.min(temp[to], temp[from] + cost);
            }
            prices = temp;
        }
        return prices[dst] == INF ? -1 : prices[dst];
    }
}
