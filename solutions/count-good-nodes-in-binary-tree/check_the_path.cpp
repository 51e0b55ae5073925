// The definition, as it stands: compare each node with every value above it.
class Solution {
public:
    int goodNodes(TreeNode* root) {
        return count(root);
    }

private:
    vector<int> path;

    int count(TreeNode* node) {
        if (!node) return 0;
        int good = all_of(path.begin(), path.end(), [&](int above) { return above <= node->val; });
        path.push_back(node->val);
        good += count(node->left) + count(node->right);
        path.pop_back();
        return good;
    }
};
