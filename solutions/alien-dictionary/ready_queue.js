// Neighbouring words give one rule, at their first difference. Then write the
// letters that no rule holds back. Those on a cycle are never written.

/**
 * @param {string[]} words
 * @return {string}
 */
var alienOrder = function (words) {
  const later = {};
  const waitsFor = {};
  for (const word of words) {
    for (const letter of word) {
      later[letter] ??= new Set();
      waitsFor[letter] = 0;
    }
  }
  for (let at = 1; at < words.length; at++) {
    const [first, second] = [words[at - 1], words[at]];
    if (second.startsWith(first)) continue;
    if (first.startsWith(second)) return "";
    let place = 0;
    while (first[place] === second[place]) place++;
    const [early, late] = [first[place], second[place]];
    if (!later[early].has(late)) waitsFor[late]++;
    later[early].add(late);
  }

  const letters = Object.keys(waitsFor);
  const order = letters.filter((letter) => waitsFor[letter] === 0);
  // The array grows as it is read, and so serves as the queue.
  for (const written of order) {
    for (const letter of later[written]) {
      if (--waitsFor[letter] === 0) order.push(letter);
    }
  }
  return order.length === letters.length ? order.join("") : "";
};
