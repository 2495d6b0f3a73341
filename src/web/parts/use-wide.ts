import { useEffect, useState } from 'preact/hooks';

const query = matchMedia('(min-width: 1180px)');

/** Whether there is room for a column beside the board. */
export function useWide(): boolean {
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    const follow = (): void => setWide(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return wide;
}
