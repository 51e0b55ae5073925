// The first piece is any prefix that is a palindrome. Cut each one off in
// turn, and do the same with what is left.
function partition(s: string): string[][] {
  const pieces: string[] = [];
  const found: string[][] = [];

  const isPalindrome = (first: number, last: number): boolean => {
    for (; first < last; first++, last--) {
      if (s[first] !== s[last]) return false;
    }
    return true;
  };

  const cut = (start: number): void => {
    if (start === s.length) {
      found.push([...pieces]);
      return;
    }
    for (let end = start + 1; end <= s.length; end++) {
      if (isPalindrome(start, end - 1)) {
        pieces.push(s.slice(start, end));
        cut(end);
        pieces.pop();
      }
    }
  };

  cut(0);
  return found;
}
