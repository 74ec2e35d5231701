/** The page's side of the worker. */
import type { Jobs } from "./jobs.js";

export interface Request {
  name: keyof Jobs;
  input: unknown;
  /** Exists until the job is to stop. */
  url: string;
  port: MessagePort;
}

export type Reply = { progress: string } | { output: unknown } | { error: string };

export interface Job<Output> {
  output: Promise<Output>;
  /** Ends it with what it has. */
  stop: () => void;
  /** Ends it, and nothing more is heard of it. */
  cancel: () => void;
}

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

export function start<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  onProgress?: (text: string) => void,
): Job<ReturnType<Jobs[Name]>> {
  const { port1: replies, port2: port } = new MessageChannel();
  const url = URL.createObjectURL(new Blob());
  const stop = (): void => URL.revokeObjectURL(url);
  const cancel = (): void => {
    stop();
    replies.onmessage = null;
    replies.close();
  };
  const output = new Promise<ReturnType<Jobs[Name]>>((resolve, reject) => {
    replies.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) {
        onProgress?.(data.progress);
        return;
      }
      cancel();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.output as ReturnType<Jobs[Name]>);
    };
  });
  worker.postMessage({ name, input, url, port } satisfies Request, [port]);
  return { output, stop, cancel };
}
