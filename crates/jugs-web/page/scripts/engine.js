// The Rust libraries: on this thread for what is instant, and in a worker for whatever solves.

/** @import { Details, Question, Reply } from "#types" */
import { byId } from "#dom";

const packed = Uint8Array.from(atob(byId("wasm").textContent), (byte) => byte.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
await wasm_bindgen({ module_or_path: module });

const workerSource = [byId("glue").textContent, byId("worker").textContent];
const workerUrl = URL.createObjectURL(new Blob(workerSource, { type: "text/javascript" }));

/**
 * @template {Question} Q
 * @param {Q} question
 * @param {Details<Q>} details
 * @returns {Reply<Q>}
 */
export function askNow(question, details) {
  return JSON.parse(wasm_bindgen.ask(JSON.stringify({ [question]: details })));
}

/**
 * Each question gets a worker of its own, since ending one is what stops the work and frees its
 * memory.
 * @template {Question} Q
 * @param {Q} question
 * @param {Details<Q>} details
 * @param {(reply: Reply<Q>) => void} onReply
 * @returns {() => void} cancels the work, so that no reply comes
 */
export function askLater(question, details, onReply) {
  const worker = new Worker(workerUrl);
  const cancel = () => {
    worker.onmessage = null;
    worker.onerror = null;
    worker.terminate();
  };
  worker.onmessage = ({ data }) => {
    cancel();
    onReply(JSON.parse(data));
  };
  worker.onerror = (event) => {
    event.preventDefault();
    cancel();
    onReply({ Err: { field: null, message: `The solver stopped. ${event.message}` } });
  };
  worker.postMessage({ module, request: JSON.stringify({ [question]: details }) });
  return cancel;
}
