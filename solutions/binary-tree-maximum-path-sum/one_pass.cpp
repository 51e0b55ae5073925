// A node's gain is the most that a path from its parent can add by going down
// through it, or 0 by staying out. The best path with its top at a node is
// that node's value and both of its children's gains.
class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val;
        gain(root, best);
        return best;
    }

private:
    int gain(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = gain(node->left, best);
        int right = gain(node->right, best);
        best = max(best, left + node->val + right);
        return max(0, node->val + max(left, right));
    }
};
