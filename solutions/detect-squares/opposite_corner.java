// The opposite corner fixes a square. The other two corners each share one
// coordinate with it, and one with the query.
class DetectSquares {
    private final Map<List<Integer>, Integer> copies = new HashMap<>();

    public void add(int[] point) {
        copies.merge(List.of(point[0], point[1]), 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1];
        int ways = 0;
        for (Map.Entry<List<Integer>, Integer> far : copies.entrySet()) {
            int farX = far.getKey().get(0), farY = far.getKey().get(1);
            if (farX != x && Math.abs(farX - x) == Math.abs(farY - y)) {
                ways += far.getValue() * at(x, farY) * at(farX, y);
            }
        }
        return ways;
    }

    private int at(int x, int y) {
        return copies.getOrDefault(List.of(x, y), 0);
    }
}
