// price[r][city] is the cheapest way from src to the city with at most r flights.
// It needs no more than r - 1, or it is a way of the row above and one flight more.
class Solution {
    private static final int UNREACHED = Integer.MAX_VALUE;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[][] price = new int[k + 2][n];
        Arrays.fill(price[0], UNREACHED);
        price[0][src] = 0;
        for (int r = 1; r <= k + 1; r++) {
            price[r] = price[r - 1].clone();
            for (int[] flight : flights) {
                int from = flight[0], to = flight[1], fare = flight[2];
                if (price[r - 1][from] == UNREACHED) continue;
                price[r][to] = Math.min(price[r][to], price[r - 1][from] + fare);
            }
        }
        return price[k + 1][dst] == UNREACHED ? -1 : price[k + 1][dst];
    }
}
