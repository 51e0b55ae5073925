// Makes STEM.js of STEM.ts with Node alone. It checks no types.
"use strict";

const fs = require("fs");
const { stripTypeScriptTypes } = require("module");

const stem = process.argv[2];
const source = fs.readFileSync(`${stem}.ts`, "utf8");

/** Enums and parameter properties need code written for them, which not every Node can do. */
function transformed(/** @type {Error} */ refusal) {
  try {
    const code = stripTypeScriptTypes(source, { mode: "transform", sourceMap: true, sourceUrl: `${stem}.ts` });
    const [script, map] = code.split(/\/\/# sourceMappingURL=data:application\/json;base64,(?!.*\n.*sourceMappingURL)/);
    fs.writeFileSync(`${stem}.js.map`, Buffer.from(map.split("\n")[0], "base64"));
    return script;
  } catch (error) {
    throw error.code === "ERR_INVALID_ARG_VALUE" ? refusal : error;
  }
}

function stripped() {
  try {
    return stripTypeScriptTypes(source);
  } catch (error) {
    if (!error.message.includes("strip-only mode")) throw error;
    return transformed(error);
  }
}

try {
  fs.writeFileSync(`${stem}.js`, stripped());
} catch (error) {
  const line = /^.*:(\d+)\n/.exec(error.stack)?.[1];
  console.error(`${stem}.ts${line ? `:${line}` : ""}: error: ${error.message}`);
  process.exitCode = 1;
}
