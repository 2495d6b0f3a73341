import { useEffect, useState } from 'preact/hooks';
import { RemoteWorker } from './remote-worker.ts';

export interface Solving<Answer> {
  /** Absent while the worker thinks. */
  answer?: Answer;
  failed?: true;
}

/**
 * Puts a question, which is plain data, to a worker that exposes one function through Comlink. A new question stops
 * the work on the last, and null asks nothing.
 */
export function useSolving<Answer>(startWorker: () => Worker, question: object | null): Solving<Answer> {
  const key = JSON.stringify(question);
  const [solved, setSolved] = useState<Solving<Answer> & { key?: string }>({});
  useEffect(() => {
    if (question === null) return;
    const worker = new RemoteWorker<(question: object) => unknown>(startWorker);
    worker
      .call((solve) => solve(question))
      .then(
        (answer) => setSolved({ answer: answer as Answer, key }),
        () => setSolved({ failed: true, key }),
      )
      .finally(() => worker.stop());
    return () => worker.stop();
  }, [key]);
  return solved.key === key ? solved : {};
}

/** What to say while there is no answer. */
export const waitingWords = ({ failed }: Solving<unknown>): string =>
  failed ? 'The solver could not be loaded. Reload the page to try again.' : 'Working it out…';
