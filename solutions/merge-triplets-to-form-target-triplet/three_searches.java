// Each number of the target must come from a triplet that is nowhere above it.
class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        for (int place = 0; place < 3; place++) {
            if (!isSupplied(place, triplets, target)) return false;
        }
        return true;
    }

    private boolean isSupplied(int place, int[][] triplets, int[] target) {
        for (int[] triplet : triplets) {
            if (triplet[place] != target[place]) continue;
            if (triplet[0] <= target[0] && triplet[1] <= target[1] && triplet[2] <= target[2]) {
                return true;
            }
        }
        return false;
    }
}
