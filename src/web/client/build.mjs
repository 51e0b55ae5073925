// Bundles the page into built/, with the licences of what it holds and a digest of its sources.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

/** `embed.rs` has the same list. */
const SOURCES = ["build.mjs", "package-lock.json", "package.json", "src", "tsconfig.json"];

/** @param {string} path @returns {string[]} */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.flatMap((name) => filesAt(`${path}/${name}`));
}

/** @param {(string | Buffer)[]} parts */
const digest = (parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** @param {string} folder */
function licence(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : license}`;
}

rmSync("built", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [
    { in: "src/main.tsx", out: "main" },
    { in: "src/styles/main.css", out: "main" },
  ],
  outdir: "built",
  entryNames: "[name]-[hash]",
  chunkNames: "part-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  // The editor makes one at once, which is slow, for a command that has no key here.
  define: { "Intl.Segmenter": "undefined" },
  legalComments: "none",
  metafile: true,
});

// The document asks for these along with the script that needs them.
const main = Object.values(metafile.outputs).find((output) => output.entryPoint === "src/main.tsx");
const imports = main?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
const needed = imports.map(({ path }) => basename(path)).join("\n");
writeFileSync(`built/needed-${digest([needed]).slice(0, 8)}.txt`, needed);

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const licences = [...new Set(packages)].sort().map(licence).join("\n\n---\n\n");
writeFileSync(`built/licences-${digest([licences]).slice(0, 8)}.txt`, licences);
const sources = SOURCES.flatMap(filesAt).sort();
writeFileSync("built/sources.sha256", digest(sources.map((path) => readFileSync(path))));
