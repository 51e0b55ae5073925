// Both trees are walked level by level, in step. Missing children are queued
// too, so that the shapes are compared.
class Solution {
public:
    bool isSameTree(TreeNode* p, TreeNode* q) {
        queue<pair<TreeNode*, TreeNode*>> pairs;
        pairs.emplace(p, q);
        while (!pairs.empty()) {
            auto [one, other] = pairs.front();
            pairs.pop();
            if (!one && !other) continue;
            if (!one || !other || one->val != other->val) return false;
            pairs.emplace(one->left, other->left);
            pairs.emplace(one->right, other->right);
        }
        return true;
    }
};
