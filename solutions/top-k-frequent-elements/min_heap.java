// The heap holds the k most frequent values so far, with the rarest on top.
class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : nums) counts.merge(value, 1, Integer::sum);
        Queue<Integer> best = new PriorityQueue<>(Comparator.comparingInt(counts::get));
        for (int value : counts.keySet()) {
            best.add(value);
            if (best.size() > k) best.remove();
        }
        return best.stream().mapToInt(Integer::intValue).toArray();
    }
}
