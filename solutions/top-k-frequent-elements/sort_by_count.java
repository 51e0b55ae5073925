// Put the different values in order of their counts, and take the first k.
class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : nums) counts.merge(value, 1, Integer::sum);
        List<Integer> values = new ArrayList<>(counts.keySet());
        values.sort((a, b) -> Integer.compare(counts.get(b), counts.get(a)));

        int[] top = new int[k];
        for (int at = 0; at < k; at++) top[at] = values.get(at);
        return top;
    }
}
