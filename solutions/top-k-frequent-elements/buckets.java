// A count is at most n, so it can be an index. The last place is never tied,
// so whole buckets add up to exactly k values.
class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : nums) counts.merge(value, 1, Integer::sum);
        List<List<Integer>> withCount = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) {
            withCount.add(new ArrayList<>());
        }
        counts.forEach((value, count) -> withCount.get(count).add(value));

        int[] top = new int[k];
        int taken = 0;
        for (int count = nums.length; taken < k; count--) {
            for (int value : withCount.get(count)) top[taken++] = value;
        }
        return top;
    }
}
