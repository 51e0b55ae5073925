// Words are read off walks over the board. Some walks cheat, by using a cell again or by going
// round an edge, and some words get a wrong last letter or come with a prefix of their own.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let rows = random.count(grown(1..=4, size.max(30)));
        let columns = random.count(grown(1..=4, size.max(30)));
        // On a large board, few letters would make a plain search slow.
        let (rows, columns) = (rows.min(12), columns.min(12));
        let letters = random.pick(
            &["ab", "abz", "abcde", "abcdefghijklmnopqrstuvwxyz"][if size > 100 { 2 } else { 0 }..],
        );
        let cells: Vec<_> = (0..rows * columns).map(|_| random.word(1, letters)).collect();

        let mut words = Vec::new();
        for _ in 0..random.count(grown(1..=6, size)) {
            let mut path = vec![random.below(cells.len())];
            let (may_repeat, may_wrap) = (random.one_in(4), random.one_in(4));
            for _ in 0..random.below(12) {
                let at = path[path.len() - 1];
                let (down, right) = random.pick(&[(0, 1), (2, 1), (1, 0), (1, 2)]);
                let row = (at / columns + rows + down - 1) % rows;
                let column = (at % columns + columns + right - 1) % columns;
                let is_near = row.abs_diff(at / columns) + column.abs_diff(at % columns) == 1;
                let next = row * columns + column;
                if (is_near || may_wrap) && (may_repeat || !path.contains(&next)) {
                    path.push(next);
                }
            }
            let mut word: String = path.iter().take(9).map(|&at| cells[at].as_str()).collect();
            if random.one_in(3) {
                words.push(word[..random.count(1..=word.len())].to_string());
            }
            if random.one_in(3) {
                word += &random.word(1, letters);
            }
            words.push(word);
        }
        words.sort();
        words.dedup();
        random.shuffle(&mut words);
        format!("board = {:?}, words = {words:?}", Vec::from_iter(cells.chunks(columns)))
    }
}
