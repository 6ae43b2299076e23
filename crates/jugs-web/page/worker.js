// Answers one question off the main thread. The bundler puts wasm-bindgen's glue before this.

/** @param {MessageEvent<{ module: WebAssembly.Module, request: string }>} event */
self.onmessage = async ({ data }) => {
  try {
    await wasm_bindgen({ module_or_path: data.module });
    self.postMessage(wasm_bindgen.ask(data.request));
  } catch (error) {
    self.reportError(error);
  }
};
