// The square of the distance sorts the points as the distance would.
class Solution {
    public int[][] kClosest(int[][] points, int k) {
        int[][] byDistance = points.clone();
        Arrays.sort(byDistance, Comparator.comparingInt(at -> at[0] * at[0] + at[1] * at[1]));
        return Arrays.copyOf(byDistance, k);
    }
}
