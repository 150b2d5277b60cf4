import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Server } from 'node:net';
import { attachRelay } from './attach.ts';

/**
 * The part of Vite's servers that is used, so that this needs none of Vite's types.
 * @ignore
 */
interface ViteServer {
  httpServer: Server | null;
  middlewares: { use(handle: (request: IncomingMessage, response: ServerResponse, next: () => void) => void): unknown };
}

/**
 * A Vite plugin that serves a relay beside the page, under `vite` and `vite preview`, where `online: true` finds it.
 * @example
 * ```ts
 * const viteConfig = { plugins: [devRelay()] };
 * ```
 */
export function devRelay(): { name: string } {
  const attach = ({ httpServer, middlewares }: ViteServer): void => {
    if (!httpServer) return;
    const relay = attachRelay(httpServer);
    middlewares.use((request, response, next) => relay.answer(request, response) || next());
    httpServer.once('close', relay.close);
  };
  const plugin = { name: 'bulwark-relay', configureServer: attach, configurePreviewServer: attach };
  return plugin;
}
