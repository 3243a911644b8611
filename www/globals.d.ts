/** Each factory creates a fresh copy of a module's wasm-bindgen glue. It precedes the module's asset in the page. */
declare var castnetGlue: Record<"page" | "reader", () => any>;
