// Take the links from the cheapest up, and skip any whose ends are already
// connected.
class Solution {
    public int minCostConnectPoints(int[][] points) {
        List<int[]> links = new ArrayList<>();  // cost, point, other
        for (int point = 0; point < points.length; point++) {
            for (int other = 0; other < point; other++) {
                int cost = Math.abs(points[point][0] - points[other][0])
                        + Math.abs(points[point][1] - points[other][1]);
                links.add(new int[] {cost, point, other});
            }
        }
        links.sort(Comparator.comparingInt(link -> link[0]));

        int[] parent = new int[points.length];
        Arrays.setAll(parent, point -> point);
        int total = 0;
        for (int[] link : links) {
            int one = root(parent, link[1]), other = root(parent, link[2]);
            if (one != other) {
                parent[one] = other;
                total += link[0];
            }
        }
        return total;
    }

    private int root(int[] parent, int point) {
        while (parent[point] != point) {
            parent[point] = parent[parent[point]];  // halves the path
            point = parent[point];
        }
        return point;
    }
}
