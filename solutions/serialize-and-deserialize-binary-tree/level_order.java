// In level order with a mark for each gap, the children of the nodes follow
// the root two by two.
class Codec {
    public String serialize(TreeNode root) {
        StringJoiner words = new StringJoiner(" ");
        List<TreeNode> slots = new ArrayList<>();
        slots.add(root);
        // The list grows as it is read, and so serves as the queue.
        for (int at = 0; at < slots.size(); at++) {
            TreeNode node = slots.get(at);
            if (node == null) {
                words.add("#");
                continue;
            }
            words.add(Integer.toString(node.val));
            slots.add(node.left);
            slots.add(node.right);
        }
        return words.toString();
    }

    public TreeNode deserialize(String data) {
        List<TreeNode> slots = new ArrayList<>();
        for (String word : data.split(" ")) {
            slots.add(word.equals("#") ? null : new TreeNode(Integer.parseInt(word)));
        }
        Iterator<TreeNode> children = slots.listIterator(1);
        for (TreeNode node : slots) {
            if (node == null) continue;
            node.left = children.next();
            node.right = children.next();
        }
        return slots.get(0);
    }
}
