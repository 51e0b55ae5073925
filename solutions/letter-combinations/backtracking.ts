// Try each letter of one key, and spell the remaining keys after it. One
// buffer serves the whole search, and is copied only when it is full.
const KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

function letterCombinations(digits: string): string[] {
  const word = new Array<string>(digits.length).fill("");
  const words: string[] = [];

  const spell = (at: number): void => {
    if (at === digits.length) {
      words.push(word.join(""));
      return;
    }
    for (const letter of KEYS[Number(digits[at])]) {
      word[at] = letter;
      spell(at + 1);
    }
  };

  if (digits.length > 0) spell(0);
  return words;
}
