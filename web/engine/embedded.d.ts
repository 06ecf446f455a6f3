// What build.js puts in place of these imports.

declare module "*.wasm" {
  const compressedInBase64: string;
  export default compressedInBase64;
}

declare module "*?source" {
  const bundled: string;
  export default bundled;
}
