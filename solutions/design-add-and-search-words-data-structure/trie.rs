// Keep the words in a trie. A letter leads to one child, and a dot to each of
// them in turn, until one leads to a match.
#[derive(Default)]
struct TrieNode {
    children: [Option<Box<TrieNode>>; 26],
    is_word: bool,
}

#[derive(Default)]
pub struct WordDictionary {
    root: TrieNode,
}

impl WordDictionary {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_word(&mut self, word: String) {
        let mut node = &mut self.root;
        for letter in word.bytes() {
            let child = &mut node.children[usize::from(letter - b'a')];
            node = child.get_or_insert_with(Box::default);
        }
        node.is_word = true;
    }

    pub fn search(&self, word: String) -> bool {
        matches(&self.root, word.as_bytes())
    }
}

fn matches(node: &TrieNode, pattern: &[u8]) -> bool {
    let Some((&wanted, rest)) = pattern.split_first() else {
        return node.is_word;
    };
    if wanted == b'.' {
        return node.children.iter().flatten().any(|child| matches(child, rest));
    }
    let child = node.children[usize::from(wanted - b'a')].as_deref();
    child.is_some_and(|child| matches(child, rest))
}
