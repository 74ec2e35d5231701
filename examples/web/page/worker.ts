/** Runs the page's jobs, one after another. */
import type { Reply, Request } from "./engine.js";
import type { Context } from "./jobs.js";

const CHECK_MILLISECONDS = 20;

/**
 * A busy worker gets no messages, and shared memory needs special server headers. But a worker can
 * see at any time whether a blob's URL still exists, so the page revokes one to say "stop".
 */
function isRevoked(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

function pollOf(url: string): () => boolean {
  // The first request is slow, so it comes before the search's clock starts.
  let stopped = isRevoked(url);
  let lastCheck = performance.now();
  return () => {
    if (stopped || performance.now() - lastCheck < CHECK_MILLISECONDS) return stopped;
    stopped = isRevoked(url);
    lastCheck = performance.now();
    return stopped;
  };
}

// A static import would lose the messages that come while the library loads.
const loading = import("./jobs.js");

onmessage = async ({ data: { name, input, url, port } }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => port.postMessage(message);
  try {
    const job = (await loading).jobs[name] as (input: unknown, context: Context) => unknown;
    reply({ output: job(input, { poll: pollOf(url), tell: (progress) => reply({ progress }) }) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
};
