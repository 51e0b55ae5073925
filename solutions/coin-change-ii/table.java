// ways[kinds][total] counts the ways to pay the total with the first `kinds`
// kinds of coin. A way has no coin of the last kind, or has one and maybe more.
class Solution {
    public int change(int amount, int[] coins) {
        // A count may wrap round, but only one that is no part of the answer.
        int[][] ways = new int[coins.length + 1][amount + 1];
        ways[0][0] = 1;
        for (int kinds = 1; kinds <= coins.length; kinds++) {
            int coin = coins[kinds - 1];
            for (int total = 0; total <= amount; total++) {
                ways[kinds][total] = ways[kinds - 1][total];
                if (total >= coin) ways[kinds][total] += ways[kinds][total - coin];
            }
        }
        return ways[coins.length][amount];
    }
}
