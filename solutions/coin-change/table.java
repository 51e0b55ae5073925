// Some coin comes last. So the fewest coins for a total is one more than the
// fewest for that total less a coin, whichever coin makes it least.
class Solution {
    public int coinChange(int[] coins, int amount) {
        int impossible = amount + 1; // more coins than any answer has
        int[] fewest = new int[amount + 1];
        for (int total = 1; total <= amount; total++) {
            int best = impossible;
            for (int coin : coins) {
                if (coin > total) continue;
                best = Math.min(best, fewest[total - coin] + 1);
            }
            fewest[total] = best;
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
