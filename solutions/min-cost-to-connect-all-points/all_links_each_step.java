// The cheapest link from the tree to a point outside is always safe to add.
// Find it by measuring every such link, in every round.
class Solution {
    public int minCostConnectPoints(int[][] points) {
        List<int[]> outside = new ArrayList<>(Arrays.asList(points));
        List<int[]> inside = new ArrayList<>();
        inside.add(outside.remove(0));
        int total = 0;
        while (!outside.isEmpty()) {
            int cheapest = Integer.MAX_VALUE, nearest = 0;
            for (int at = 0; at < outside.size(); at++) {
                int[] point = outside.get(at);
                for (int[] other : inside) {
                    int cost = Math.abs(point[0] - other[0]) + Math.abs(point[1] - other[1]);
                    if (cost < cheapest) {
                        cheapest = cost;
                        nearest = at;
                    }
                }
            }
            inside.add(outside.remove(nearest));
            total += cheapest;
        }
        return total;
    }
}
