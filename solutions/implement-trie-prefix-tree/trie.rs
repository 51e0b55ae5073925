// Each node stands for a prefix, and has a child for each letter that can
// follow it. A mark says that a word ends there.
#[derive(Default)]
pub struct Trie {
    children: [Option<Box<Trie>>; 26],
    is_word: bool,
}

impl Trie {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            let child = &mut node.children[usize::from(letter - b'a')];
            node = child.get_or_insert_with(Box::default);
        }
        node.is_word = true;
    }

    pub fn search(&self, word: String) -> bool {
        self.find(&word).is_some_and(|node| node.is_word)
    }

    pub fn starts_with(&self, prefix: String) -> bool {
        self.find(&prefix).is_some()
    }

    fn find(&self, prefix: &str) -> Option<&Trie> {
        let mut node = self;
        for letter in prefix.bytes() {
            node = node.children[usize::from(letter - b'a')].as_deref()?;
        }
        Some(node)
    }
}
