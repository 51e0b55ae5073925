// A row holds the answers for one prefix of text1 and every prefix of text2.
// Equal last letters are paired; otherwise one of the two is dropped.
function longestCommonSubsequence(text1: string, text2: string): number {
  let above = new Array<number>(text2.length + 1).fill(0);
  let row = [...above];
  for (const letter of text1) {
    for (let at = 0; at < text2.length; at++) {
      if (letter === text2[at]) {
        row[at + 1] = above[at] + 1;
      } else {
        row[at + 1] = Math.max(above[at + 1], row[at]);
      }
    }
    [above, row] = [row, above];
  }
  return above[text2.length];
}
