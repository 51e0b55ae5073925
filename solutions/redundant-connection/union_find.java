// The cycle's last edge is the first whose ends are already in one group. Each
// group is a tree of parents, and is known by its root.
class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = new int[edges.length + 1];
        int[] size = new int[edges.length + 1];
        Arrays.setAll(parent, node -> node);
        Arrays.fill(size, 1);

        for (int[] edge : edges) {
            int one = root(parent, edge[0]), other = root(parent, edge[1]);
            if (one == other) return edge;
            int small = size[one] < size[other] ? one : other;
            int large = small == one ? other : one;
            parent[small] = large;
            size[large] += size[small];
        }
        return new int[0]; // not reached: there is always a cycle
    }

    private int root(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]]; // halves the path
            node = parent[node];
        }
        return node;
    }
}
