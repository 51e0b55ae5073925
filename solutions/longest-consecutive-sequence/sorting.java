// Sorted and without repeats, the numbers of a run stand side by side.
class Solution {
    public int longestConsecutive(int[] nums) {
        int[] values = Arrays.stream(nums).sorted().distinct().toArray();
        int longest = 0, length = 0;
        for (int at = 0; at < values.length; at++) {
            boolean follows = at > 0 && values[at] == values[at - 1] + 1;
            length = follows ? length + 1 : 1;
            longest = Math.max(longest, length);
        }
        return longest;
    }
}
