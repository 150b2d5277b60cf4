/** Lets the page answer between two pieces of long work. A timer would not do: in a hidden tab it runs once a second. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  }).finally(() => port1.close());
}
