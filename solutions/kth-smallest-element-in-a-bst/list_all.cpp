// Read from left to right, a search tree is already sorted.
class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        vector<int> values;
        visit(root, values);
        return values[k - 1];
    }

private:
    void visit(TreeNode* node, vector<int>& values) {
        if (!node) return;
        visit(node->left, values);
        values.push_back(node->val);
        visit(node->right, values);
    }
};
