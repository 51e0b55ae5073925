// A node's ancestors leave it an open range of values. The first range is
// wider than an int, since a node may hold any int.
class Solution {
public:
    bool isValidBST(TreeNode* root) {
        return fits(root, LLONG_MIN, LLONG_MAX);
    }

private:
    bool fits(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return fits(node->left, low, node->val) &&
               fits(node->right, node->val, high);
    }
};
