// The best path has its top at the root, or lies in one of the subtrees. The
// ways down are searched again from every node.
class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val + gain(root->left) + gain(root->right);
        for (TreeNode* child : {root->left, root->right}) {
            if (child) best = max(best, maxPathSum(child));
        }
        return best;
    }

private:
    int gain(TreeNode* node) {
        if (!node) return 0;
        int below = max(gain(node->left), gain(node->right));
        return max(0, node->val + below);
    }
};
