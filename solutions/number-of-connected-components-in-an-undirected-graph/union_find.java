// Every node starts as a component. An edge between two different ones makes
// them one.
class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] parent = new int[n];
        Arrays.setAll(parent, node -> node);
        int components = n;
        for (int[] edge : edges) {
            int one = root(parent, edge[0]), other = root(parent, edge[1]);
            if (one != other) {
                parent[one] = other;
                components--;
            }
        }
        return components;
    }

    private int root(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];  // halves the path
            node = parent[node];
        }
        return node;
    }
}
