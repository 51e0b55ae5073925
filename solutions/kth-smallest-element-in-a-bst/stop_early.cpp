// The stack holds the ancestors that are still to be counted, with the
// smallest on top. So the kth node to be popped is the answer.
class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        while (true) {
            for (; node; node = node->left) waiting.push(node);
            TreeNode* smallest = waiting.top();
            waiting.pop();
            if (--k == 0) return smallest->val;
            node = smallest->right;
        }
    }
};
