import type { Advice, Question, Solve } from './advice.ts';

export interface SolverSource {
  startWorker(): Worker;
  /** For where no worker can start. A search takes a few milliseconds. */
  loadInPage(): Promise<Solve>;
}

/** Asks a solver in a worker, which is started on first use. */
export class Adviser {
  private readonly source: SolverSource;
  private worker: Worker | undefined;
  private inPage: Promise<Solve> | undefined;
  /** The worker answers in order, so each question waits for the one before. */
  private queue: Promise<unknown> = Promise.resolve();
  private round = 0;

  constructor(source: SolverSource, signal: AbortSignal) {
    this.source = source;
    signal.addEventListener('abort', () => {
      this.cancel();
      this.worker?.terminate();
    });
  }

  /** Resolves to undefined if it is cancelled first. */
  ask(question: Question): Promise<Advice | null | undefined> {
    const round = ++this.round;
    const answer = this.queue.then(() => (round === this.round ? this.solve(question) : undefined));
    this.queue = answer.catch(() => {});
    return answer.then((advice) => (round === this.round ? advice : undefined));
  }

  cancel(): void {
    this.round++;
  }

  private async solve(question: Question): Promise<Advice | null> {
    if (!this.inPage) {
      try {
        return await this.askWorker(question);
      } catch {
        this.worker?.terminate();
        this.inPage = this.source.loadInPage();
      }
    }
    return (await this.inPage)(question);
  }

  private askWorker(question: Question): Promise<Advice | null> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.source.startWorker();
      this.worker.onmessage = ({ data }) => resolve(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      this.worker.postMessage(question);
    });
  }
}
