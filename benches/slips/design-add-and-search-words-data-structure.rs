#[derive(Default)]
struct TrieNode {
    kids: [Option<Box<TrieNode>>; 26],
    end: bool,
}

pub struct WordDictionary {
    root: TrieNode,
}

impl WordDictionary {
    pub fn new() -> Self {
        WordDictionary { root: TrieNode::default() }
    }

    pub fn add_word(&mut self, word: String) {
        let mut cur = &mut self.root;
        for b in word.bytes() {
            let idx = (b - b'a') as usize;
            cur = cur.kids[idx].get_or_insert_with(Default::default);
        }
        cur.end = true;
    }

    pub fn search(&mut self, word: String) -> bool {
        Self::find(&self.root, word.as_bytes())
    }

    fn find(node: &TrieNode, pat: &[u8]) -> bool {
        if pat.is_empty() {
            return node.end;
        }
        if pat[0] == b'.' {
            for kid in node.kids.iter() {
                if let Some(next) = kid {
                    return Self::find(next, &pat[1..]);
                }
            }
            return false;
        }
        match &node.kids[(pat[0] - b'a') as usize] {
            Some(next) => Self::find(next, &pat[1..]),
            None => false,
        }
    }
}
