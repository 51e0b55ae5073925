// A search that goes right before left meets the rightmost node of each level
// before any other of that level.
class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        visit(root, 0, view);
        return view;
    }

private:
    void visit(TreeNode* node, size_t depth, vector<int>& view) {
        if (!node) return;
        if (depth == view.size()) view.push_back(node->val);
        visit(node->right, depth + 1, view);
        visit(node->left, depth + 1, view);
    }
};
