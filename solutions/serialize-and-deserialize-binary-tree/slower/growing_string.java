// Each += copies all the text so far.
class Codec {
    private String text;

    public String serialize(TreeNode root) {
        text = "";
        write(root);
        return text;
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(" ")).iterator());
    }

    private void write(TreeNode node) {
        text += node == null ? "# " : node.val + " ";
        if (node == null) return;
        write(node.left);
        write(node.right);
    }

    private TreeNode read(Iterator<String> words) {
        String word = words.next();
        if (word.equals("#")) return null;
        return new TreeNode(Integer.parseInt(word), read(words), read(words));
    }
}
