// In level order with a mark for each gap, the children of the nodes follow
// the root two by two.
class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream words;
        vector<TreeNode*> slots{root};
        // The list grows as it is read, and so serves as the queue.
        for (size_t at = 0; at < slots.size(); ++at) {
            TreeNode* node = slots[at];
            if (!node) {
                words << "# ";
                continue;
            }
            words << node->val << ' ';
            slots.push_back(node->left);
            slots.push_back(node->right);
        }
        return words.str();
    }

    TreeNode* deserialize(string data) {
        istringstream words(data);
        vector<TreeNode*> slots;
        for (string word; words >> word;) {
            slots.push_back(word == "#" ? nullptr : new TreeNode(stoi(word)));
        }
        auto children = slots.begin() + 1;
        for (TreeNode* node : slots) {
            if (!node) continue;
            node->left = *children++;
            node->right = *children++;
        }
        return slots[0];
    }
};
