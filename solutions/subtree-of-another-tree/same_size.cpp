// Only a subtree with as many nodes as subRoot can be a copy of it. Such
// subtrees never overlap, so comparing all of them takes linear time.
class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        bool found = false;
        search(root, subRoot, size(subRoot), found);
        return found;
    }

private:
    // Gives the size of the subtree at `node`.
    int search(TreeNode* node, TreeNode* subRoot, int wanted, bool& found) {
        if (!node) return 0;
        int count = 1 + search(node->left, subRoot, wanted, found) +
                    search(node->right, subRoot, wanted, found);
        if (count == wanted && same(node, subRoot)) found = true;
        return count;
    }

    int size(TreeNode* node) {
        return node ? 1 + size(node->left) + size(node->right) : 0;
    }

    bool same(TreeNode* one, TreeNode* other) {
        if (!one || !other) return !one && !other;
        return one->val == other->val && same(one->left, other->left) &&
               same(one->right, other->right);
    }
};
