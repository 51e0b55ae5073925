// totals[step] is the least that it costs to stand on that step, its own price
// included. The top is reached from either of the last two steps.
class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int steps = cost.length;
        int[] totals = new int[steps];
        totals[0] = cost[0];
        totals[1] = cost[1];
        for (int step = 2; step < steps; step++) {
            totals[step] = cost[step] + Math.min(totals[step - 1], totals[step - 2]);
        }
        return Math.min(totals[steps - 1], totals[steps - 2]);
    }
}
