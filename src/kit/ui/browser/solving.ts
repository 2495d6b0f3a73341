import { useEffect, useState } from 'preact/hooks';

export interface Solving<Answer> {
  /** Absent while the worker thinks. */
  answer?: Answer;
  failed?: true;
}

/**
 * Puts a question, which is plain data, to a worker that posts one answer. A new question stops the work on the last,
 * and null asks nothing.
 */
export function useSolving<Answer>(startWorker: () => Worker, question: object | null): Solving<Answer> {
  const key = JSON.stringify(question);
  const [solved, setSolved] = useState<Solving<Answer> & { key?: string }>({});
  useEffect(() => {
    if (question === null) return;
    const worker = startWorker();
    const settle = (solving: Solving<Answer>): void => {
      worker.terminate();
      setSolved({ ...solving, key });
    };
    worker.onmessage = ({ data }) => settle({ answer: data });
    worker.onerror = () => settle({ failed: true });
    worker.postMessage(question);
    return () => worker.terminate();
  }, [key]);
  return solved.key === key ? solved : {};
}

/** What to say while there is no answer. */
export const waitingWords = ({ failed }: Solving<unknown>): string =>
  failed ? 'The solver could not be loaded. Reload the page to try again.' : 'Working it out…';
