// The page's end of the Web Worker, which makes one call at a time.
let worker;

export function call(request) {
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(request, [request.buffer]);
  return new Promise((resolve, reject) => {
    const fail = (why) => {
      // The next call starts afresh.
      worker.terminate();
      worker = null;
      reject(new Error(why));
    };
    worker.onmessage = ({ data }) => (typeof data === "string" ? fail(data) : resolve(data));
    worker.onerror = ({ message }) => fail(message ?? "its worker did not start");
  });
}
