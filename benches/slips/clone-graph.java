class Solution {
    private Map<Node, Node> copies = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null) {
            return null;
        }
        if (copies.containsKey(node)) {
            return copies.get(node);
        }
        Node copy = new Node(node.val);
        for (Node nb : node.neighbors) {
            copy.neighbors.add(cloneGraph(nb));
        }
        copies.put(node, copy);
        return copy;
    }
}
