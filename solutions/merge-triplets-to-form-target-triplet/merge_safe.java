// A merge never lowers a number, so a triplet that is above the target
// anywhere is useless. Any other can do no harm, so merge them all.
class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int[] merged = new int[3];
        for (int[] triplet : triplets) {
            boolean isSafe = triplet[0] <= target[0]
                    && triplet[1] <= target[1]
                    && triplet[2] <= target[2];
            if (!isSafe) continue;
            for (int place = 0; place < 3; place++) {
                merged[place] = Math.max(merged[place], triplet[place]);
            }
        }
        return Arrays.equals(merged, target);
    }
}
