import { GitCompare } from 'lucide-react';
import { commands, hasLevel } from '../../editor/commands/command.ts';
import type { Feature } from '../../editor/features.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { inEdit } from '../play/index.ts';
import { paintReview } from './paint-review.ts';
import { compareWith, dismissReview, followLevel, SAVED, useReview } from './review.ts';

const isShown = (): boolean => useReview.getState().baseline !== null;

const REVIEW_COMMANDS = commands({
  review: {
    label: 'Review changes',
    icon: GitCompare,
    keys: ['Shift+D'],
    enabled: hasLevel,
    checked: isShown,
    run: inEdit(async () => (isShown() ? dismissReview() : compareWith(SAVED))),
  },
});

export const reviewFeature: Feature = {
  commands: REVIEW_COMMANDS,
  commandStores: [useReview],
  overlays: [{ layer: 'over_level', paint: paintReview }],
  start: () => useReview.subscribe(requestFrame),
  startInWindow: followLevel,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    review: typeof REVIEW_COMMANDS;
  }
}
