import { useEffect, useState } from 'preact/hooks';

/** True once one state of affairs, named by `key`, has lasted this long. With a false key nothing is awaited. */
export function useLasting(key: string | boolean, ms: number): boolean {
  const [lasted, setLasted] = useState<typeof key>(false);
  useEffect(() => {
    setLasted(false);
    const timer = key === false ? undefined : setTimeout(() => setLasted(key), ms);
    return () => clearTimeout(timer);
  }, [key]);
  return key !== false && lasted === key;
}
