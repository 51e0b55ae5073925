// For each length, keep the smallest number that ends a rising subsequence.
// These tails are sorted, so a binary search finds the one that a new number
// lowers. A number above them all makes a longer subsequence.
class Solution {
    public int lengthOfLIS(int[] nums) {
        int[] tails = new int[nums.length];
        int length = 0;
        for (int num : nums) {
            int place = Arrays.binarySearch(tails, 0, length, num);
            // A number that is not there gives -(where it would go) - 1.
            if (place < 0) place = -place - 1;
            tails[place] = num;
            if (place == length) length++;
        }
        return length;
    }
}
