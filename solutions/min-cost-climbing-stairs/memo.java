// Finishing from a step costs that step, plus the cheaper finish from the two
// above it. Each step's answer is remembered.
class Solution {
    public int minCostClimbingStairs(int[] cost) {
        Integer[] memo = new Integer[cost.length];
        return Math.min(finishFrom(0, cost, memo), finishFrom(1, cost, memo));
    }

    private int finishFrom(int step, int[] cost, Integer[] memo) {
        if (step >= cost.length) return 0;
        if (memo[step] != null) return memo[step];
        int onwards = Math.min(finishFrom(step + 1, cost, memo), finishFrom(step + 2, cost, memo));
        memo[step] = cost[step] + onwards;
        return memo[step];
    }
}
