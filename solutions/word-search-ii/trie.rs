// Walk the board and a trie of the words together, so that one search serves
// them all. A word leaves the trie once it is found.
#[derive(Default)]
struct TrieNode {
    children: [Option<Box<TrieNode>>; 26],
    // The word that ends here, until it is found.
    word: Option<String>,
}

const IN_USE: char = '#';

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut root = TrieNode::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.bytes() {
                let child = &mut node.children[usize::from(letter - b'a')];
                node = child.get_or_insert_with(Box::default);
            }
            node.word = Some(word);
        }

        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                visit(&mut board, &mut root, (row, column), &mut found);
            }
        }
        found
    }
}

fn visit(
    board: &mut [Vec<char>],
    parent: &mut TrieNode,
    (row, column): (usize, usize),
    found: &mut Vec<String>,
) {
    let letter = match board.get(row).and_then(|cells| cells.get(column)) {
        None | Some(&IN_USE) => return,
        Some(&letter) => letter,
    };
    let slot = &mut parent.children[letter as usize - 'a' as usize];
    let Some(child) = slot else { return };
    found.extend(child.word.take());

    board[row][column] = IN_USE;
    // A step back from 0 wraps round to an index that is off the board.
    visit(board, child, (row.wrapping_sub(1), column), found);
    visit(board, child, (row + 1, column), found);
    visit(board, child, (row, column.wrapping_sub(1)), found);
    visit(board, child, (row, column + 1), found);
    board[row][column] = letter;
    if child.children.iter().all(Option::is_none) {
        *slot = None;
    }
}
