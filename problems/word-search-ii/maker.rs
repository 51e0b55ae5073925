use kata::Random;
use std::collections::BTreeSet;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        match kind.as_str() {
            "both ends" => stems(4, 2, 4, size),
            "short stems" => stems(5, 3, 0, size),
            "one letter" => {
                format!(r#"board = {:?}, words = ["{}b"]"#, [["a"; 6]; 6], "a".repeat(size - 1))
            }
            _ => String::new(),
        }
    }
}

// A stem of a and b can be traced in many ways, which costs a search for each word dearly, and
// a trie only once. The rare letters after it are all on the board, in its last two rows.
// With a tail of a and b too, it is no quicker to trace a word backwards.
fn stems(stem: usize, middle: usize, tail: usize, count: usize) -> String {
    let mut random = Random::new(1);
    let mut rare: Vec<char> = ('c'..='z').collect();
    let cells: Vec<_> =
        random.word(120, "ab").chars().chain(rare.clone()).map(String::from).collect();
    let mut words = BTreeSet::new();
    while words.len() < count {
        random.shuffle(&mut rare);
        let start = random.word(stem, "ab") + &String::from_iter(&rare[..middle]);
        words.insert(start + &random.word(tail, "ab"));
    }
    let mut words = Vec::from_iter(words);
    random.shuffle(&mut words);
    format!("board = {:?}, words = {words:?}", Vec::from_iter(cells.chunks(12)))
}
