// Each erase(begin()) moves the rest of the queue, which holds a whole level.
class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        vector<TreeNode*> waiting;
        if (root) waiting.push_back(root);
        while (!waiting.empty()) {
            view.push_back(waiting.back()->val);
            for (size_t count = waiting.size(); count > 0; --count) {
                TreeNode* node = waiting.front();
                waiting.erase(waiting.begin());
                if (node->left) waiting.push_back(node->left);
                if (node->right) waiting.push_back(node->right);
            }
        }
        return view;
    }
};
