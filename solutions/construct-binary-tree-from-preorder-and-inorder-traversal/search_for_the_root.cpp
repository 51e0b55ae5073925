// A subtree is a range inorder[start:end], and its root is the next value of
// preorder. A scan of the range finds where that root cuts it.
class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        return build(preorder, inorder, 0, inorder.size());
    }

private:
    int nextRoot = 0;

    TreeNode* build(const vector<int>& preorder, const vector<int>& inorder, int start, int end) {
        if (start == end) return nullptr;
        TreeNode* node = new TreeNode(preorder[nextRoot++]);
        int middle = start;
        while (inorder[middle] != node->val) ++middle;
        node->left = build(preorder, inorder, start, middle);
        node->right = build(preorder, inorder, middle + 1, end);
        return node;
    }
};
