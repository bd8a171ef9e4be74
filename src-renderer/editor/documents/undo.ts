import { messageOf } from '../../../src-shared/model/problem.ts';
import { notify, useNotices, type Notice } from '../../ui/notices.ts';
import { inTurn } from '../host/write-queue.ts';
import { gestureOver } from '../tools/tool-state.ts';
import { endStep, forget, nextStep, placeOf, useHistory, type Direction, type Step } from './history.ts';

const DONE: Record<Direction, string> = { undo: 'Undone', redo: 'Redone' };
const OPPOSITE: Record<Direction, Direction> = { undo: 'redo', redo: 'undo' };

/** Counts queued writes that will add or move a step. An undo waits for them, or it would undo an earlier step. */
let pendingWrites = 0;

/** Runs a task that writes files and then records its step. */
export function writeInTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  pendingWrites++;
  return inTurn(() => task().finally(() => pendingWrites--));
}

function dismissWhere(isOutdated: (notice: Notice) => boolean): void {
  const { notices } = useNotices.getState();
  if (notices.some(isOutdated)) useNotices.setState({ notices: notices.filter((each) => !isOutdated(each)) });
}

const inOrder = ({ changes }: Step, direction: Direction): Step['changes'] =>
  direction === 'undo' ? changes.toReversed() : changes;

/** Moves a step between the past and the future, and applies its in-memory changes. */
function move(step: Step, direction: Direction): void {
  const { past, future } = useHistory.getState();
  const others = (steps: Step[]): Step[] => steps.filter((other) => other !== step);
  endStep();
  useHistory.setState(
    direction === 'undo'
      ? { past: others(past), future: [...future, step] }
      : { past: [...past, step], future: others(future) },
  );
  for (const change of inOrder(step, direction)) change.apply?.(direction);
}

let lastReport = '';

function report(step: Step, direction: Direction): void {
  dismissWhere(({ text }) => text === lastReport);
  const [first, ...others] = step.changes;
  if (others.every(({ subject }) => subject === first!.subject) && first!.show?.()) return;
  const place = placeOf(step);
  lastReport = `${DONE[direction]}: ${step.label}${place === null ? '' : ` in ${place}`}.`;
  notify(lastReport);
}

/** Handles a failed undo or redo. The step stays in place for a retry, and can be skipped to reach those beyond it. */
function fail(step: Step, direction: Direction, error: unknown): void {
  if (nextStep(OPPOSITE[direction]) === step) move(step, OPPOSITE[direction]);
  notify(`Not ${DONE[direction].toLowerCase()}: ${step.label}. ${messageOf(error)}`, 'error', {
    label: 'Skip this step',
    run: () => step.changes.forEach((change) => change.write && forget(change.subject)),
  });
}

interface Travel {
  /** Steps on other subjects are skipped. */
  subjects?: string[];
  /** Shows nothing and gives no notice. For the intermediate steps of a jump. */
  quiet?: boolean;
  /** Nothing happens unless the step passes this test, which runs after pending writes have added their steps. */
  onlyIf?: (step: Step) => boolean;
}

async function travelOnDisk(direction: Direction, { subjects, quiet, onlyIf }: Travel): Promise<void> {
  await gestureOver();
  const step = nextStep(direction, subjects);
  if (!step || onlyIf?.(step) === false) return;
  move(step, direction);
  try {
    for (const change of inOrder(step, direction)) await change.write?.(direction);
  } catch (error) {
    return fail(step, direction, error);
  }
  if (!quiet) report(step, direction);
}

/** Undoes or redoes one step. It is synchronous unless files must be written. */
export function travel(direction: Direction, options: Travel = {}): void {
  const step = nextStep(direction, options.subjects);
  if (pendingWrites > 0 || step?.changes.some((change) => 'write' in change)) {
    void writeInTurn(() => travelOnDisk(direction, options));
  } else if (step && options.onlyIf?.(step) !== false) {
    move(step, direction);
    if (!options.quiet) report(step, direction);
  }
}

/** Undoes or redoes until `count` steps are in the past. */
export function goToStep(count: number): void {
  const distance = count - useHistory.getState().past.length;
  const { future } = useHistory.getState();
  for (let left = distance < 0 ? -distance : Math.min(distance, future.length); left > 0; left--)
    travel(distance < 0 ? 'undo' : 'redo', { quiet: left > 1 });
}

/**
 * Shows a notice with an Undo button for the step just recorded with this label. It closes when that step is no longer
 * the last.
 */
export function notifyWithUndo(label: string, text: string): void {
  const step = nextStep('undo');
  if (step?.label !== label) return;
  const action = { label: 'Undo', run: () => travel('undo') };
  notify(text, 'info', action);
  const stop = useHistory.subscribe(() => {
    if (nextStep('undo') === step) return;
    stop();
    dismissWhere((notice) => notice.action === action);
  });
}
