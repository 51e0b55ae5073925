// A row holds the distances from one prefix of word1 to every prefix of word2.
// The diagonal is a replacement, the cell above a deletion, and the cell on
// the left an insertion.

/**
 * @param {string} word1
 * @param {string} word2
 * @return {number}
 */
var minDistance = function (word1, word2) {
  let above = Array.from({ length: word2.length + 1 }, (_, at) => at);
  let row = [...above];
  for (const letter of word1) {
    row[0] = above[0] + 1;
    for (let at = 0; at < word2.length; at++) {
      if (letter === word2[at]) {
        row[at + 1] = above[at];
      } else {
        row[at + 1] = 1 + Math.min(above[at], above[at + 1], row[at]);
      }
    }
    [above, row] = [row, above];
  }
  return above[word2.length];
};
