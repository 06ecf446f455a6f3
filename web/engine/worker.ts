// The engine's thread. It gets the compiled module, and then answers one request after another.

export interface Request {
  command: string;
  numbers: Int32Array;
  seconds: number;
}

type Exports = Record<string, (argument?: number) => number> & { memory: WebAssembly.Memory };

const port = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? self;
let core: Exports;

// All that the core asks of the world.
const imports = {
  wasi_snapshot_preview1: {
    clock_time_get(_clock: number, _precision: bigint, address: number): number {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(core.memory.buffer).setBigUint64(address >>> 0, nanoseconds, true);
      return 0;
    },
  },
  env: { emscripten_notify_memory_growth() {} },
};

function start(module: WebAssembly.Module): void {
  core = new WebAssembly.Instance(module, imports).exports as Exports;
  core._initialize();
}

function answer({ command, numbers, seconds }: Request): unknown {
  const address = core.new_request(numbers.length);
  new Int32Array(core.memory.buffer, address >>> 0).set(numbers);
  const start = core[command](seconds) >>> 0;
  const bytes = new Uint8Array(core.memory.buffer, start);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
}

port.addEventListener("message", (event: Event) => {
  const { data } = event as MessageEvent<Request | WebAssembly.Module>;
  if (data instanceof WebAssembly.Module) start(data);
  else port.postMessage(answer(data));
});
