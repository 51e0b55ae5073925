// At the start of each round the queue holds exactly one level. Taking those
// nodes, and adding their children, leaves the next.
class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            vector<int> values;
            for (size_t count = waiting.size(); count > 0; --count) {
                TreeNode* node = waiting.front();
                waiting.pop();
                values.push_back(node->val);
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            levels.push_back(std::move(values));
        }
        return levels;
    }
};
