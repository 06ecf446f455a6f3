// Running the compiled core off the caller's thread, in a browser or in Node.

import { inflate } from "../shared/inflate.ts";
import packedCore from "./core.wasm";
import { NurikaveError } from "./errors.ts";
import type { Request } from "./worker.ts";
import workerSource from "./worker.ts?source";

interface Port {
  postMessage(message: unknown): void;
  terminate(): void;
  ref?(): void; // whether it keeps Node running
  unref?(): void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** After a crash or an abort, the next request starts the thread anew. */
export class Thread {
  readonly #module: WebAssembly.Module;
  #port: Port | null = null;
  #waiting: { resolve(answer: unknown): void; reject(error: unknown): void } | null = null;

  private constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  static async start(): Promise<Thread> {
    compiled ??= inflate(packedCore).arrayBuffer().then(WebAssembly.compile);
    return new Thread(await compiled);
  }

  /** One at a time. */
  async ask(request: Request, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    this.#port ??= this.#spawn();
    const [port, abort] = [this.#port, () => this.stop(signal.reason)];
    signal.addEventListener("abort", abort);
    port.ref?.();
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
        port.postMessage(request);
      });
    } finally {
      signal.removeEventListener("abort", abort);
      port.unref?.();
    }
  }

  stop(reason: unknown): void {
    this.#port?.terminate();
    this.#port = null;
    this.#waiting?.reject(reason);
  }

  #spawn(): Port {
    const hear = (answer: unknown) => port === this.#port && this.#waiting?.resolve(answer);
    const fail = ({ message }: { message?: string }) => {
      const cause =
        message ?? "its worker could not start, which a page's security policy can cause";
      if (port === this.#port) this.stop(new NurikaveError(`the engine stopped: ${cause}`));
    };
    const port: Port = (nodeWorker(hear, fail) ?? webWorker(hear, fail)) as Port;
    port.postMessage(this.#module);
    return port;
  }
}

type Hear = (answer: unknown) => void;
type Fail = (error: { message?: string }) => void;

/** An `import` of Node's module would stop a bundler that builds for browsers. */
function nodeWorker(hear: Hear, fail: Fail): Port | undefined {
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  const options = { eval: true, execArgv: [] };
  return threads && new threads.Worker(workerSource, options).on("message", hear).on("error", fail);
}

/** A page on file:// may start a worker from a blob, and from no file. */
function webWorker(hear: Hear, fail: Fail): Port {
  const address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(address);
  URL.revokeObjectURL(address);
  worker.addEventListener("message", ({ data }) => hear(data));
  worker.addEventListener("error", (event) => {
    event.preventDefault(); // the caller hears of it
    fail(event);
  });
  return worker;
}
