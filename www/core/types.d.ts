// The types of the wasm modules. The two files that this re-exports are generated from Rust.

export type Engine = typeof import("#wasm/page").default;
export type Session = InstanceType<Engine["Session"]>;

export * from "./page-types.js";
export * from "./reader-types.js";
