import { useEffect, useEffectEvent, useRef, type ChangeEvent, type RefObject } from 'react';
import { withValueIn, type Setting } from '../../../src-shared/model/artwork-slots.ts';
import { setArtworkValues } from './choose-artwork.ts';
import { previewArtwork } from './project-artwork.ts';

interface InputProps {
  ref: RefObject<HTMLInputElement | null>;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

/**
 * Props for a slider or a colour picker. The setting is previewed while the control moves, and written as one undo step
 * when it is let go, which React's own `onChange` does not report.
 */
export function useDraftSetting(
  label: string,
  setting: Setting,
  read: (input: HTMLInputElement) => string | number,
): InputProps {
  const ref = useRef<HTMLInputElement>(null);
  const commit = useEffectEvent(async (input: HTMLInputElement) => {
    if (!(await setArtworkValues(label, [setting, read(input)]))) previewArtwork();
  });
  useEffect(() => {
    const input = ref.current!;
    const onRelease = (): void => void commit(input);
    input.addEventListener('change', onRelease);
    return () => {
      input.removeEventListener('change', onRelease);
      previewArtwork();
    };
  }, []);
  return {
    ref,
    onChange: ({ target }) => previewArtwork((choices) => withValueIn(choices, setting, read(target))),
  };
}
