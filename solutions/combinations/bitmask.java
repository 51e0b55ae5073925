// The masks of n bits are the subsets of 1 to n, with bit i for the number
// i + 1. The combinations are those that have k bits set.
class Solution {
    public List<List<Integer>> combine(int n, int k) {
        List<List<Integer>> found = new ArrayList<>();
        for (int mask = 0; mask < 1 << n; mask++) {
            if (Integer.bitCount(mask) != k) continue;
            List<Integer> chosen = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                if ((mask >> i & 1) == 1) chosen.add(i + 1);
            }
            found.add(chosen);
        }
        return found;
    }
}
