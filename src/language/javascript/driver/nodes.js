// Builds one call's lists, trees and graphs from kata's tables, and writes them back as tables.
"use strict";

/** @typedef {{ class: string, links: string[], list: string | null }} Kind It has single links, or a list of them. */
/** @typedef {{ levels: number, node: Kind | null }} Shape */

/** @param {any} value @param {number} levels @param {(item: any) => any} convert @returns {any} */
function eachAt(value, levels, convert) {
  if (levels === 0) return convert(value);
  return Array.isArray(value) ? value.map((item) => eachAt(item, levels - 1, convert)) : value;
}

/** @param {unknown} value */
function other(value) {
  // The driver writes a symbol as its description.
  if (typeof value === "object") return Symbol(Array.isArray(value) ? "<an array>" : "<an object>");
  return Symbol(typeof value === "string" ? JSON.stringify(value) : String(value));
}

module.exports = class Nodes {
  /** @param {(name: string) => any} lookUp finds a class, which may be the solution's own */
  constructor(lookUp) {
    this.lookUp = lookUp;
    /** @type {object[]} */
    this.originals = [];
  }

  /** @param {any} value @param {Shape} shape */
  build(value, { levels, node: kind }) {
    return kind ? eachAt(value, levels, (table) => this.buildOne(table, kind)) : value;
  }

  /** @param {number[]} table @param {Kind} kind */
  buildOne(table, kind) {
    if (table.length < 2) return table.length ? this.originals[table[0]] : null;
    const [Made, nodes] = [this.lookUp(kind.class), []];
    for (let row = 0; row < table.length; row += 2 + table[row + 1]) nodes.push(new Made(table[row]));
    let row = 0;
    for (const node of nodes) {
      const links = table.slice(row + 2, (row += 2 + table[row + 1])).map((at) => nodes[at] ?? null);
      if (kind.list) node[kind.list] = links;
      kind.links.forEach((field, at) => (node[field] = links[at]));
      this.originals.push(node);
    }
    return nodes[0];
  }

  /** @param {any} value @param {Shape} shape */
  write(value, { levels, node: kind }) {
    this.origins ??= new Map(this.originals.map((node, place) => [node, place]));
    return kind ? eachAt(value, levels, (first) => this.writeOne(first, kind)) : value;
  }

  /** @param {any} first @param {Kind} kind */
  writeOne(first, kind) {
    const isNode = (/** @type {any} */ it) => typeof it === "object" && "val" in it;
    if (first === null || !isNode(first)) return first === null ? null : other(first);
    const [places, table] = [new Map([[first, 0]]), []];
    for (const node of places.keys()) {
      const links = kind.list ? (node[kind.list] ?? []) : kind.links.map((field) => node[field]);
      if (!Array.isArray(links)) return other(links);
      const value = typeof node.val === "object" && node.val !== null ? other(node.val) : node.val;
      table.push(this.origins.get(node) ?? -1, value, links.length);
      for (const link of links) {
        const isEmpty = link === null || link === undefined;
        if (!isEmpty && isNode(link) && !places.has(link)) places.set(link, places.size);
        table.push(isEmpty ? -1 : (places.get(link) ?? other(link)));
      }
    }
    return table;
  }
};
