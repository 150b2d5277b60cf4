export class Emitter<Topics> {
  private readonly listeners: { [Topic in keyof Topics]?: ((value: Topics[Topic]) => void)[] } = {};

  /** Listens until `signal` aborts, if one is given. */
  on<Topic extends keyof Topics>(topic: Topic, listener: (value: Topics[Topic]) => void, signal?: AbortSignal): void {
    this.listeners[topic] = [...(this.listeners[topic] ?? []), listener];
    signal?.addEventListener('abort', () => {
      this.listeners[topic] = this.listeners[topic]?.filter((other) => other !== listener);
    });
  }

  protected emit<Topic extends keyof Topics>(topic: Topic, value: Topics[Topic]): void {
    const listeners = this.listeners[topic];
    if (listeners) for (const listener of listeners) listener(value);
  }
}
