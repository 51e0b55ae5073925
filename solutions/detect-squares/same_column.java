// Another point in the query's column fixes one side. The square then lies to
// its left or to its right, and the copies of its corners multiply.
class DetectSquares {
    // For each x, the number of copies at each y.
    private final Map<Integer, Map<Integer, Integer>> columns = new HashMap<>();

    public void add(int[] point) {
        columns.computeIfAbsent(point[0], x -> new HashMap<>())
            .merge(point[1], 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1];
        int ways = 0;
        for (int otherY : columns.getOrDefault(x, Map.of()).keySet()) {
            int side = otherY - y;
            if (side == 0) continue;
            int copies = at(x, otherY);
            ways += copies * at(x - side, y) * at(x - side, otherY);
            ways += copies * at(x + side, y) * at(x + side, otherY);
        }
        return ways;
    }

    private int at(int x, int y) {
        return columns.getOrDefault(x, Map.of()).getOrDefault(y, 0);
    }
}
