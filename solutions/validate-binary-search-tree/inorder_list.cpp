// A tree is a search tree exactly if its values rise from left to right.
class Solution {
public:
    bool isValidBST(TreeNode* root) {
        vector<int> values;
        visit(root, values);
        for (size_t i = 1; i < values.size(); ++i) {
            if (values[i - 1] >= values[i]) return false;
        }
        return true;
    }

private:
    void visit(TreeNode* node, vector<int>& values) {
        if (!node) return;
        visit(node->left, values);
        values.push_back(node->val);
        visit(node->right, values);
    }
};
