// With a mark for each missing child, preorder fixes the tree: the reader
// always knows where a subtree ends.
class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream words;
        write(root, words);
        return words.str();
    }

    TreeNode* deserialize(string data) {
        istringstream words(data);
        return read(words);
    }

private:
    void write(TreeNode* node, ostream& words) {
        if (!node) {
            words << "# ";
            return;
        }
        words << node->val << ' ';
        write(node->left, words);
        write(node->right, words);
    }

    TreeNode* read(istream& words) {
        string word;
        words >> word;
        if (word == "#") return nullptr;
        // Two statements, since C++ may evaluate a call's arguments in any order.
        TreeNode* node = new TreeNode(stoi(word));
        node->left = read(words);
        node->right = read(words);
        return node;
    }
};
