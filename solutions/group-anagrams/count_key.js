// Anagrams have the same count of each letter, so the counts name the group.

/**
 * @param {string[]} strs
 * @return {string[][]}
 */
var groupAnagrams = function (strs) {
  const codeOfA = "a".charCodeAt(0);
  const groups = new Map();
  for (const word of strs) {
    const counts = new Array(26).fill(0);
    for (const letter of word) counts[letter.charCodeAt(0) - codeOfA]++;
    // Arrays are compared by identity, so the key is a string.
    const key = counts.join(",");
    const group = groups.get(key);
    if (group) group.push(word);
    else groups.set(key, [word]);
  }
  return [...groups.values()];
};
