import type { Advice, Question, Solve } from './advice.ts';

export interface SolverSource {
  startWorker(): Worker;
  /** For where no worker can start. A search takes a few milliseconds. */
  loadInPage(): Promise<{ solve: Solve }>;
}

/** Returns the function that asks a solver in a worker, which is started on first use. */
export function createAdviser(
  source: SolverSource,
  signal: AbortSignal,
): (question: Question) => Promise<Advice | null> {
  let worker: Worker | undefined;
  let inPage: Promise<{ solve: Solve }> | undefined;
  /** The worker answers in order, so each question waits for the one before. */
  let queue: Promise<unknown> = Promise.resolve();
  signal.addEventListener('abort', () => worker?.terminate());

  const askWorker = (question: Question): Promise<Advice | null> =>
    new Promise((resolve, reject) => {
      worker ??= source.startWorker();
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      worker.postMessage(question);
    });
  const askInPage = async (question: Question): Promise<Advice | null> => {
    worker?.terminate();
    inPage ??= source.loadInPage();
    return (await inPage).solve(question);
  };
  return (question) => {
    const answer = queue.then(() =>
      inPage ? askInPage(question) : askWorker(question).catch(() => askInPage(question)),
    );
    queue = answer.catch(() => {});
    return answer;
  };
}
