import { afterEach, expect, test, vi } from 'vitest';
import { pacedProgress } from '../../../src-shared/analysis/paced-progress.ts';

afterEach(() => void vi.useRealTimers());

test('the first report shows at once, the latest of a burst after a pause, and none after a cancel', () => {
  vi.useFakeTimers();
  const [shown, controller] = [[] as string[], new AbortController()];
  const report = pacedProgress(({ label }) => shown.push(label), controller.signal);
  const say = (...labels: string[]) => labels.forEach((label) => report({ label, share: 0 }));
  say('a', 'b', 'c');
  expect(shown).toEqual(['a']);
  vi.runAllTimers();
  expect(shown).toEqual(['a', 'c']);
  say('d', 'e');
  controller.abort();
  vi.runAllTimers();
  expect(shown).toEqual(['a', 'c', 'd']);
});
