// Play the turns out, and search the list for the heaviest stone each time.
class Solution {
    public int lastStoneWeight(int[] stones) {
        int count = stones.length;  // the stones that are left are the first `count`
        while (count > 1) {
            int heaviest = takeHeaviest(stones, count--);
            int second = takeHeaviest(stones, count--);
            if (heaviest != second) stones[count++] = heaviest - second;
        }
        return count == 0 ? 0 : stones[0];
    }

    // The last stone fills the gap.
    private int takeHeaviest(int[] stones, int count) {
        int at = 0;
        for (int i = 1; i < count; i++) {
            if (stones[i] > stones[at]) at = i;
        }
        int weight = stones[at];
        stones[at] = stones[count - 1];
        return weight;
    }
}
