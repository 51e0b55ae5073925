// An airport with no ticket left must come after all that is still unwritten.
// So fly until stuck, and write the route from its end while stepping back.

/**
 * @param {string[][]} tickets
 * @return {string[]}
 */
var findItinerary = function (tickets) {
  const onward = new Map();
  for (const [origin, destination] of tickets) {
    if (!onward.has(origin)) onward.set(origin, []);
    onward.get(origin).push(destination);
  }
  // The smallest goes last, where it is cheap to take.
  for (const destinations of onward.values()) destinations.sort().reverse();

  const stack = ["JFK"];
  const route = [];
  while (stack.length > 0) {
    const destination = onward.get(stack[stack.length - 1])?.pop();
    if (destination) stack.push(destination);
    else route.push(stack.pop());
  }
  return route.reverse();
};
