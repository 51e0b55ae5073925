// One recursion does both jobs. It gives the height of a balanced subtree, and
// otherwise a mark that every ancestor passes on.
class Solution {
public:
    bool isBalanced(TreeNode* root) {
        return height(root) != UNBALANCED;
    }

private:
    static constexpr int UNBALANCED = -1;

    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left);
        int right = height(node->right);
        if (left == UNBALANCED || right == UNBALANCED) return UNBALANCED;
        return abs(left - right) > 1 ? UNBALANCED : 1 + max(left, right);
    }
};
