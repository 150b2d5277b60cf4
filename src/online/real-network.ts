import WebSocket from 'isomorphic-ws';
import type { Network } from './network.ts';

export const REAL_NETWORK: Network = {
  now: () => performance.now(),
  random: Math.random,
  after(ms, work) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
  connect(url, listener) {
    const socket = new WebSocket(url);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => listener.opened();
    socket.onmessage = ({ data }) =>
      listener.received(typeof data === 'string' ? data : new Uint8Array(data as ArrayBuffer));
    socket.onclose = ({ code }) => listener.closed(code);
    // A close follows each error.
    socket.onerror = () => {};
    return {
      send: (message) => socket.send(message),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
