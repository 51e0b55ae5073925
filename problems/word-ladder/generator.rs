// Random words are hardly ever neighbours. So grow the list by changing one letter at a time,
// with few letters, so that branches meet. Then sometimes take a word out.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.pick(&[1, 2, 2, 3, 3, 3, 4, 4, 5, 10]);
        let letters = random.pick(&["az", "abc", "ayz", "abcd", "abcdefghijklmnopqrstuvwxyz"]);
        let wanted = random.count(grown(2..=16, size.max(20)));
        let mut words = vec![random.word(length, letters)];
        while words.len() < 2 {
            branch(&mut words, letters, &mut random);
        }
        for _ in 0..3 * wanted {
            if words.len() < wanted {
                branch(&mut words, letters, &mut random);
            }
        }

        let last = words.len() - 1;
        let end = if random.one_in(4) { random.count(1..=last) } else { last };
        let (begin, end) = (words[0].clone(), words[end].clone());
        if !random.one_in(3) {
            words.remove(0);
        }
        if words.len() > 1 && random.one_in(3) {
            words.remove(random.below(words.len()));
        }
        random.arrange(&mut words);
        format!("beginWord = {begin:?}, endWord = {end:?}, wordList = {words:?}")
    }
}

fn branch(words: &mut Vec<String>, letters: &str, random: &mut Random) {
    let from = if random.one_in(4) { random.below(words.len()) } else { words.len() - 1 };
    let mut word = words[from].clone();
    let at = random.below(word.len());
    word.replace_range(at..=at, &random.word(1, letters));
    if !words.contains(&word) {
        words.push(word);
    }
}
