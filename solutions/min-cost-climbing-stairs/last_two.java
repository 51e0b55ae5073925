// The cheapest way to stand on a step is its price plus the cheaper of the
// totals one and two steps back. The top is reached in the same way, for free.
class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int twoBack = 0, oneBack = 0;
        for (int price : cost) {
            int total = price + Math.min(twoBack, oneBack);
            twoBack = oneBack;
            oneBack = total;
        }
        return Math.min(twoBack, oneBack);
    }
}
