// verdict: wrong-answer
// Marks an impossible total with the largest int, which turns negative when 1 is added.
class Solution {
    public int coinChange(int[] coins, int amount) {
        int[] fewest = new int[amount + 1];
        for (int total = 1; total <= amount; total++) {
            fewest[total] = Integer.MAX_VALUE;
            for (int coin : coins) {
                if (coin > total) continue;
                fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == Integer.MAX_VALUE ? -1 : fewest[amount];
    }
}
