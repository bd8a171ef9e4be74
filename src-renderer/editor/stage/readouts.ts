import { create } from 'zustand';
import type { Dispose } from '../../ui/dispose.ts';
import { useFeedback, type Feedback } from '../tools/tool-state.ts';

/**
 * The update interval in milliseconds. Faster numbers are unreadable, and text layout costs more than a stage frame.
 */
const INTERVAL = 100;

type Readouts = Pick<Feedback, 'pointer' | 'preview'>;

/** What the panels show of the pointer and of a drag, a few times a second. */
export const useReadouts = create<Readouts>(() => ({ pointer: null, preview: null }));

let timer: ReturnType<typeof setTimeout> | undefined;

function publish(): void {
  const [{ pointer, preview }, shown] = [useFeedback.getState(), useReadouts.getState()];
  clearTimeout(timer);
  timer = undefined;
  if (pointer === shown.pointer && preview === shown.preview) return;
  useReadouts.setState({ pointer, preview });
  timer = setTimeout(publish, INTERVAL);
}

export function publishReadouts(): Dispose {
  // Publish the end of a drag at once, because its preview no longer matches the level.
  return useFeedback.subscribe((now, before) => {
    if (timer === undefined || (before.preview && !now.preview)) publish();
  });
}
