// A walk that goes left before right meets the nodes of each level from left to
// right, though it meets other levels in between.
class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        visit(root, 0, levels);
        return levels;
    }

private:
    void visit(TreeNode* node, size_t depth, vector<vector<int>>& levels) {
        if (!node) return;
        if (depth == levels.size()) levels.emplace_back();
        levels[depth].push_back(node->val);
        visit(node->left, depth + 1, levels);
        visit(node->right, depth + 1, levels);
    }
};
