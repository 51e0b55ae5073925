// Try every value as the first of a run.
class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> present = new HashSet<>();
        for (int value : nums) present.add(value);
        int longest = 0;
        for (int start : present) {
            int end = start + 1;
            while (present.contains(end)) end++;
            longest = Math.max(longest, end - start);
        }
        return longest;
    }
}
