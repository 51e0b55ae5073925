/**
 * @param {character[][]} board
 * @param {string[]} words
 * @return {string[]}
 */
var findWords = function(board, words) {
    const root = { next: {}, word: null };
    for (const w of words) {
        let node = root;
        for (const ch of w) {
            if (!node.next[ch]) node.next[ch] = { next: {}, word: null };
            node = node.next[ch];
        }
        node.word = w;
    }

    const R = board.length, C = board[0].length;
    const result = [];

    const explore = (r, c, parent) => {
        if (r < 0 || c < 0 || r >= R || c >= C) return;
        const ch = board[r][c];
        if (ch === '#') return;
        const node = parent.next[ch];
        if (!node) return;
        if (node.word !== null) {
            result.push(node.word);
            node.word = null;
            return;
        }
        board[r][c] = '#';
        explore(r + 1, c, node);
        explore(r - 1, c, node);
        explore(r, c + 1, node);
        explore(r, c - 1, node);
        board[r][c] = ch;
        if (Object.keys(node.next).length === 0) delete parent.next[ch];
    };

    for (let r = 0; r < R; r++) {
        for (let c = 0; c < C; c++) {
            explore(r, c, root);
        }
    }
    return result;
};
