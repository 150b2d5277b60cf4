const PAGE_BYTES = 65_536;

// The headless code is compiled without the DOM's types, which is where TypeScript keeps these.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/**
 * Starts a WebAssembly module with a memory of its own, of at least `bytes`. It gives undefined where there is no
 * WebAssembly or no SIMD, a content security policy forbids it, or no address space is left.
 */
export function startKernels<Kernels>(
  hex: string,
  bytes: number,
): { kernels: Kernels; buffer: ArrayBuffer } | undefined {
  try {
    const module = new WebAssembly.Module(Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)));
    const pages = Math.ceil(bytes / PAGE_BYTES);
    // It never grows, which would detach every view of it.
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    return {
      kernels: new WebAssembly.Instance(module, { world: { memory } }).exports as Kernels,
      buffer: memory.buffer,
    };
  } catch {
    return undefined;
  }
}
