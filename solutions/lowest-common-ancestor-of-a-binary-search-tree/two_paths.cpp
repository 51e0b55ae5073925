// The search for a node passes all its ancestors, from the root down. The
// answer is the last node that both searches pass.
class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        vector<TreeNode*> toP = path(root, p), toQ = path(root, q);
        size_t shared = 0;
        while (shared < min(toP.size(), toQ.size()) && toP[shared] == toQ[shared]) ++shared;
        return toP[shared - 1];
    }

private:
    static vector<TreeNode*> path(TreeNode* node, TreeNode* goal) {
        vector<TreeNode*> nodes;
        while (node != goal) {
            nodes.push_back(node);
            node = goal->val < node->val ? node->left : node->right;
        }
        nodes.push_back(goal);
        return nodes;
    }
};
