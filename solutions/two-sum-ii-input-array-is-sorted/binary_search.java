// The list is sorted, so a value's partner can be found by halving. Searching
// only after the value keeps it from finding itself.
class Solution {
    public int[] twoSum(int[] numbers, int target) {
        for (int first = 0; first < numbers.length; first++) {
            int partner = target - numbers[first];
            int second = Arrays.binarySearch(numbers, first + 1, numbers.length, partner);
            if (second >= 0) return new int[] {first + 1, second + 1};
        }
        return new int[0];
    }
}
