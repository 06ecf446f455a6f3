// Bundles the pages into the Python package, and records what they were built from.
// @ts-check

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { catalogueFiles, define } from "./catalogues.js";

const outdir = "../nurikave/static";

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [
    { in: "shared/page.html", out: "page" },
    { in: "game/game.css", out: "game" },
    { in: "game/page.js", out: "game" },
    { in: "game/widget.js", out: "game_widget" },
    { in: "editor/editor.css", out: "editor" },
    { in: "editor/page.ts", out: "editor" },
    { in: "editor/widget.ts", out: "editor_widget" },
    { in: "explanation/explanation.css", out: "explanation" },
    { in: "explanation/page.js", out: "explanation" },
  ],
  outdir,
  bundle: true,
  format: "esm",
  charset: "utf8",
  loader: { ".html": "copy" },
  define,
  preserveSymlinks: true,
  metafile: true,
});

// With these, a test can tell that the bundles are stale on a machine that has no Node.
const recipe = ["build.js", "package.json", "tsconfig.json", "catalogues.js", ...catalogueFiles];
const ours = Object.keys(metafile.inputs).filter((path) => !/^(node_modules|<define)/.test(path));
const paths = [...recipe, ...ours, ...Object.keys(metafile.outputs)];
const hashes = paths
  .sort()
  .map((path) => [path, createHash("sha256").update(readFileSync(path)).digest("hex")]);
writeFileSync("built.json", `${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`);
