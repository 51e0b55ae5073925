import java.util.*;

class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> freq = new HashMap<>();
        for (int x : nums) {
            freq.merge(x, 1, Integer::sum);
        }

        List<Integer>[] bucket = new List[nums.length];
        for (Map.Entry<Integer, Integer> e : freq.entrySet()) {
            int f = e.getValue();
            if (bucket[f] == null) {
                bucket[f] = new ArrayList<>();
            }
            bucket[f].add(e.getKey());
        }

        int[] out = new int[k];
        int filled = 0;
        for (int f = bucket.length - 1; f > 0 && filled < k; f--) {
            if (bucket[f] == null) continue;
            for (int x : bucket[f]) {
                out[filled++] = x;
            }
        }
        return out;
    }
}
