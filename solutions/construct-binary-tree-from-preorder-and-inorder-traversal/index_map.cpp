// A subtree is a range of inorder, from start up to but not including end.
// Preorder gives the roots in just the order in which they are needed, and a
// map says where each one cuts its range.
class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int count = inorder.size();
        places.clear();
        for (int place = 0; place < count; ++place) {
            places[inorder[place]] = place;
        }
        nextRoot = preorder.begin();
        return build(0, count);
    }

private:
    unordered_map<int, int> places;
    vector<int>::iterator nextRoot;

    TreeNode* build(int start, int end) {
        if (start == end) return nullptr;
        TreeNode* node = new TreeNode(*nextRoot++);
        int middle = places[node->val];
        node->left = build(start, middle);
        node->right = build(middle + 1, end);
        return node;
    }
};
