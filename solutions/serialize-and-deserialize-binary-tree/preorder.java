// With a mark for each missing child, preorder fixes the tree: the reader
// always knows where a subtree ends.
class Codec {
    public String serialize(TreeNode root) {
        StringJoiner words = new StringJoiner(" ");
        write(root, words);
        return words.toString();
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(" ")).iterator());
    }

    private void write(TreeNode node, StringJoiner words) {
        if (node == null) {
            words.add("#");
            return;
        }
        words.add(Integer.toString(node.val));
        write(node.left, words);
        write(node.right, words);
    }

    private TreeNode read(Iterator<String> words) {
        String word = words.next();
        if (word.equals("#")) return null;
        return new TreeNode(Integer.parseInt(word), read(words), read(words));
    }
}
