use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        let mut random = Random::new(1);
        let mut words = match kind.as_str() {
            "walk" => walk(size, 10, &mut random),
            "long words" => walk(100, size, &mut random),
            "dense" | "dead end" => (0..=size).map(in_base_four).collect(),
            _ => return String::new(),
        };
        match kind.as_str() {
            "dense" => words.truncate(size),
            "dead end" => words[size] = "zzzzzz".into(),
            _ => {}
        }
        let (begin, end) = (words.remove(0), words[words.len() - 1].clone());
        random.shuffle(&mut words);
        format!("beginWord = {begin:?}, endWord = {end:?}, wordList = {words:?}")
    }
}

fn in_base_four(number: usize) -> String {
    (0..6).map(|place| ['a', 'h', 'r', 'y'][(number >> (2 * place)) & 3]).collect()
}

// The places change in turn, so that there is hardly ever a short cut.
fn walk(steps: usize, length: usize, random: &mut Random) -> Vec<String> {
    let mut words = vec!["a".repeat(length)];
    let mut seen = std::collections::HashSet::from([words[0].clone()]);
    while words.len() <= steps {
        let (mut word, at) = (words[words.len() - 1].clone(), words.len() % length);
        word.replace_range(at..=at, &random.word(1, "abcdefghijklmnopqrstuvwxyz"));
        if seen.insert(word.clone()) {
            words.push(word);
        }
    }
    words
}
