// Two words are neighbours if they look the same with one letter hidden. Group
// them by those patterns, and search breadth first through the groups.

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
var ladderLength = function (beginWord, endWord, wordList) {
  const patterns = (word) =>
    Array.from(word, (_, at) => `${word.slice(0, at)}*${word.slice(at + 1)}`);

  const groups = new Map();
  for (const word of wordList) {
    for (const pattern of patterns(word)) {
      if (!groups.has(pattern)) groups.set(pattern, []);
      groups.get(pattern).push(word);
    }
  }

  // A loop over a map also visits what is added on the way, so it is the queue.
  const lengths = new Map([[beginWord, 1]]);
  for (const [word, length] of lengths) {
    if (word === endWord) return length;
    for (const pattern of patterns(word)) {
      for (const other of groups.get(pattern) ?? []) {
        if (!lengths.has(other)) lengths.set(other, length + 1);
      }
      groups.delete(pattern); // needed only once
    }
  }
  return 0;
};
