// The kinds of coin come in one at a time, so no way is counted in two orders.
// Going up through the totals lets a coin be used again.
class Solution {
    public int change(int amount, int[] coins) {
        // A count may wrap round, but only one that is no part of the answer.
        int[] ways = new int[amount + 1];
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
}
