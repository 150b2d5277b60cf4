/** Where a file is, as `fetch` takes it. */
export type Address = string | URL;

/** Follows or cancels the loading of files. */
export interface LoadSettings {
  /** Is called with 0 at once, and then as bytes arrive. It never goes down, and it ends at 1. */
  onProgress?: (fraction: number) => void;
  /** Cancels the loading, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

const LONGEST_NAME = 60;
const NO_FILES_IN_NODE = 'Node fetches no local files. Import it with "?inline" under Vite, or read it from the disk';

const isLocalInNode = (address: Address): boolean =>
  !('location' in globalThis) && !/^(https?|data|blob):/i.test(String(address));

/** A bundler may have turned a file into a very long `data:` address. */
export function nameOf(address: Address): string {
  const text = String(address);
  return text.startsWith('data:') ? `${text.slice(0, LONGEST_NAME)}…` : text;
}

/** An error names the file. */
export async function fetchFile(
  address: Address,
  { onProgress, signal }: LoadSettings,
): Promise<{ bytes: ArrayBuffer; url: string }> {
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const expected = Number(response.headers.get('content-length'));
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        received += chunk.length;
        // The length may be missing, or be that of a compressed body.
        if (received < expected) onProgress?.(received / expected);
        output.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    onProgress?.(1);
    return { bytes, url: response.url };
  } catch (cause) {
    signal?.throwIfAborted();
    const reason = isLocalInNode(address) ? NO_FILES_IN_NODE : (cause as Error).message;
    throw new Error(`${nameOf(address)} could not be loaded: ${reason}.`, { cause });
  }
}

/** Loads several things at once. Each counts equally in the progress. */
export function loadAll<Source, Loaded>(
  sources: readonly Source[],
  load: (source: Source, settings: LoadSettings) => Promise<Loaded>,
  { onProgress, signal }: LoadSettings,
): Promise<Loaded[]> {
  const fractions = sources.map(() => 0);
  const loading = sources.map((source, index) => {
    const advance = (fraction: number): void => {
      fractions[index] = Math.max(fractions[index], fraction);
      onProgress?.(fractions.reduce((sum, each) => sum + each) / fractions.length);
    };
    return load(source, { signal, onProgress: advance });
  });
  return Promise.all(loading);
}
