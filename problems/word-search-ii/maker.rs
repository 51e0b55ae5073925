use kata::Random;
use std::collections::BTreeSet;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        match kind.as_str() {
            "long stems" => stems(7, size),
            "short stems" => stems(5, size),
            "one letter" => {
                format!(r#"board = {:?}, words = ["{}b"]"#, [["a"; 6]; 6], "a".repeat(size - 1))
            }
            _ => String::new(),
        }
    }
}

// A stem of a and b can be traced in many ways, which costs a search for each word dearly, and
// a trie only once. The three letters after it are all on the board, in its last two rows.
fn stems(stem: usize, count: usize) -> String {
    let mut random = Random::new(1);
    let mut rare: Vec<char> = ('c'..='z').collect();
    let cells: Vec<_> =
        random.word(120, "ab").chars().chain(rare.clone()).map(String::from).collect();
    let mut words = BTreeSet::new();
    while words.len() < count {
        random.shuffle(&mut rare);
        words.insert(random.word(stem, "ab") + &String::from_iter(&rare[..3]));
    }
    let mut words = Vec::from_iter(words);
    random.shuffle(&mut words);
    format!("board = {:?}, words = {words:?}", Vec::from_iter(cells.chunks(12)))
}
