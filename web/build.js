// Bundles the library into dist/ and the pages into the Python package, and records what they were
// built from.
// @ts-check

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { catalogueFiles, define } from "./catalogues.js";

const options = /** @type {const} */ ({
  bundle: true,
  charset: "utf8",
  preserveSymlinks: true,
  metafile: true,
});
const worker = await build({ ...options, entryPoints: ["engine/worker.ts"], write: false });

/**
 * A bundle holds the core and its worker as text, so that it is one file wherever it goes.
 * @type {import("esbuild").Plugin}
 */
const embedding = {
  name: "embedding",
  setup({ onLoad }) {
    onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      return { contents: deflateSync(readFileSync(path), { level: 9 }), loader: "base64" };
    });
    onLoad({ filter: /engine.worker\.ts$/ }, () => {
      return { contents: worker.outputFiles[0].text, loader: "text" };
    });
  },
};

/**
 * @param {string} outdir
 * @param {Record<string, string>} entryPoints
 */
async function bundle(outdir, entryPoints) {
  rmSync(outdir, { recursive: true, force: true });
  const entries = Object.entries({ ...entryPoints, "licences.txt": "licences" });
  const { metafile } = await build({
    ...options,
    entryPoints: entries.map(([source, out]) => ({ in: source, out })),
    outdir,
    format: "esm",
    loader: { ".html": "copy", ".txt": "copy" },
    define,
    plugins: [embedding],
  });
  return [...Object.keys(metafile.inputs), ...Object.keys(metafile.outputs)];
}

const library = await bundle("dist", { "engine/index.ts": "nurikave" });
const pages = await bundle("../nurikave/static", {
  "shared/page.html": "page",
  "game/game.css": "game",
  "game/page.js": "game",
  "game/widget.js": "game_widget",
  "editor/editor.css": "editor",
  "editor/page.ts": "editor",
  "editor/widget.ts": "editor_widget",
  "explanation/explanation.css": "explanation",
  "explanation/page.js": "explanation",
});

// With these, a test can tell that the bundles are stale on a machine that has no Node.
const recipe = ["build.js", "package.json", "tsconfig.json", "catalogues.js", ...catalogueFiles];
const ours = [...library, ...pages].filter((path) => !/^(node_modules|<define)/.test(path));
const hashes = [...new Set([...recipe, ...ours.map((path) => path.split("?")[0])])]
  .sort()
  .map((path) => [path, createHash("sha256").update(readFileSync(path)).digest("hex")]);
writeFileSync("built.json", `${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`);
