// The copy starts at the root, or somewhere in one of its subtrees.
class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        if (!root) return false;
        return same(root, subRoot) || isSubtree(root->left, subRoot) ||
               isSubtree(root->right, subRoot);
    }

private:
    bool same(TreeNode* one, TreeNode* other) {
        if (!one || !other) return !one && !other;
        return one->val == other->val && same(one->left, other->left) &&
               same(one->right, other->right);
    }
};
