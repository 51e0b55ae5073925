// Choices that reach the same total have the same future, so only count them.
class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        Map<Integer, Integer> ways = Map.of(0, 1);
        for (int number : nums) {
            Map<Integer, Integer> after = new HashMap<>();
            ways.forEach((total, count) -> {
                after.merge(total + number, count, Integer::sum);
                after.merge(total - number, count, Integer::sum);
            });
            ways = after;
        }
        return ways.getOrDefault(target, 0);
    }
}
