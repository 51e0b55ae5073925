// Count a run only from its first number, which has no predecessor in the set.
// Going through the set, and not the list, tries each start once.
class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> present = new HashSet<>();
        for (int value : nums) present.add(value);
        int longest = 0;
        for (int start : present) {
            if (present.contains(start - 1)) continue;
            int end = start + 1;
            while (present.contains(end)) end++;
            longest = Math.max(longest, end - start);
        }
        return longest;
    }
}
