// The longest path bends at the root, or lies in one of the subtrees. The
// heights are measured again at every node.
class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        if (!root) return 0;
        int bendingHere = height(root->left) + height(root->right);
        int below = max(diameterOfBinaryTree(root->left), diameterOfBinaryTree(root->right));
        return max(bendingHere, below);
    }

private:
    int height(TreeNode* node) {
        if (!node) return 0;
        return 1 + max(height(node->left), height(node->right));
    }
};
