// The heap holds the k closest points so far. The farthest of them is on top,
// ready to be dropped. Squared distances compare as the distances do.
class Solution {
    public int[][] kClosest(int[][] points, int k) {
        Comparator<int[]> byDistance =
            Comparator.comparingInt(at -> at[0] * at[0] + at[1] * at[1]);
        Queue<int[]> closest = new PriorityQueue<>(byDistance.reversed());
        for (int[] point : points) {
            closest.add(point);
            if (closest.size() > k) closest.remove();
        }
        return closest.toArray(new int[0][]);
    }
}
