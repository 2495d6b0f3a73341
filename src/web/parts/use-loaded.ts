import { useEffect, useState } from 'preact/hooks';

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** The result of slow work, which is done again when an input changes. A result for other inputs is never given. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [done, setDone] = useState<Loaded<Value> & { inputs: unknown[] }>();
  useEffect(() => {
    const stop = new AbortController();
    const finish = (result: Loaded<Value>): void => {
      if (!stop.signal.aborted) setDone({ ...result, inputs });
    };
    load(stop.signal).then(
      (value) => finish({ value }),
      (error) => finish({ error }),
    );
    return () => stop.abort();
  }, inputs);
  return done?.inputs.every((input, index) => input === inputs[index]) ? done : {};
}
