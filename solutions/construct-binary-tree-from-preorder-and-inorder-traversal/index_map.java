// A subtree is a range of inorder, from start up to but not including end.
// Preorder gives the roots in just the order in which they are needed, and a
// map says where each one cuts its range.
class Solution {
    private Map<Integer, Integer> places;
    private int nextRoot;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        places = new HashMap<>();
        for (int place = 0; place < inorder.length; place++) {
            places.put(inorder[place], place);
        }
        nextRoot = 0;
        return build(preorder, 0, inorder.length);
    }

    private TreeNode build(int[] preorder, int start, int end) {
        if (start == end) return null;
        TreeNode node = new TreeNode(preorder[nextRoot++]);
        int middle = places.get(node.val);
        node.left = build(preorder, start, middle);
        node.right = build(preorder, middle + 1, end);
        return node;
    }
}
