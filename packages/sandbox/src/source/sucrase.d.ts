// The package keeps its types apart from its code.
declare module "sucrase/dist/index.js" {
  export * from "sucrase";
}
declare module "sucrase/dist/parser/index.js" {
  export * from "sucrase/dist/types/parser/index.js";
}
declare module "sucrase/dist/parser/tokenizer/types.js" {
  export * from "sucrase/dist/types/parser/tokenizer/types.js";
}
