// How a bundle gets the catalogues: esbuild puts them where shared/catalogue.ts names CATALOGUES.
// @ts-check

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

const folder = "../nurikave/locales/";

export const catalogueFiles = readdirSync(new URL(folder, import.meta.url))
  .filter((name) => name.endsWith(".ftl"))
  .sort()
  .map((name) => folder + name);

const sources = catalogueFiles.map((path) => {
  const text = readFileSync(new URL(path, import.meta.url), "utf8");
  return [basename(path, ".ftl"), text.replace(/^#.*\n/gm, "")];
});

/** For esbuild's option of this name. */
export const define = { CATALOGUES: JSON.stringify(Object.fromEntries(sources)) };
