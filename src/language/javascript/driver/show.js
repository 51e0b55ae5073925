// A list or a tree as the website writes it. If links meet, each node with its links instead.
function showNodes(first) {
  const fields = ["left", "right", "prev", "next", "random", "child"].filter((it) => it in first);
  const linksOf = (node) => node.neighbors ?? (node.children ? [null, ...node.children] : fields.map((it) => node[it]));
  const values = (nodes) => nodes.map((node) => node?.val ?? null);
  const [met, slots] = [new Set([first]), [first]];
  for (const node of met) {
    slots.push(...linksOf(node));
    linksOf(node).filter(Boolean).forEach((link) => met.add(link));
  }
  if (slots.filter(Boolean).length > met.size) {
    return [...met].map((node) => `${node.val} -> ${JSON.stringify(values(linksOf(node)))}`).join("  ");
  }
  while (!slots[slots.length - 1]) slots.pop();
  return values(slots);
}

module.exports = (value) => JSON.stringify(value, (_, it) => (it?.val === undefined ? it : showNodes(it)));
