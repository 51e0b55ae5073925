// Values wait on a stack. An operator replaces the top two with its result.

/**
 * @param {string[]} tokens
 * @return {number}
 */
var evalRPN = function (tokens) {
  const values = [];
  for (const token of tokens) {
    const number = Number(token);
    if (!Number.isNaN(number)) {
      values.push(number);
      continue;
    }
    const right = values.pop();
    const left = values.pop();
    if (token === "+") values.push(left + right);
    else if (token === "-") values.push(left - right);
    else if (token === "*") values.push(left * right);
    else values.push(Math.trunc(left / right)); // `floor` would round down
  }
  return values[0];
};
