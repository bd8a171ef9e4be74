import { useEffect, useState } from 'react';
import { create } from 'zustand';

/** How many fields hold typed text that has not been committed to a document yet. */
export const useTypedFields = create(() => 0);

/** The state of a field that commits on Enter or on leaving. It is null while nothing has been typed. */
export function useTypedText(): [string | null, (text: string | null) => void] {
  const [typed, setTyped] = useState<string | null>(null);
  const hasText = typed !== null;
  useEffect(() => {
    if (!hasText) return;
    useTypedFields.setState((count) => count + 1);
    return () => useTypedFields.setState((count) => count - 1);
  }, [hasText]);
  return [typed, setTyped];
}
