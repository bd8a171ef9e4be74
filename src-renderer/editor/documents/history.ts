import { create } from 'zustand';
import { plural } from '../../../src-shared/model/problem.ts';

export type Direction = 'undo' | 'redo';

/** One undoable change to one thing: a level, a recipe, some files of the project, an outline being drawn. */
export interface Change {
  /** Identifies what is changed. Changes to different subjects do not depend on each other. */
  readonly subject: string;
  /** It can be undone while a level is being played. */
  readonly duringPlay?: boolean;
  /** Undoes or redoes a change that is held in memory. */
  apply?(direction: Direction): void;
  /** Undoes or redoes a change that went straight to disk. After a failure it may be called again. */
  write?(direction: Direction): Promise<void>;
  /** Merges this change with the next. Returns null if they must stay separate. */
  join?(next: Change): Change | null;
  /** Brings the subject into view if possible. Returns true if the change is visible, so that no notice is needed. */
  show?(): boolean;
  /** For a change inside a level. */
  level?(): { name: string; objects: number };
}

/**
 * Merges consecutive edits into one undo step. A string identifies a control, and lasts for one drag or run of arrow
 * keys (see `endStep`). A symbol identifies one operation, however long it takes.
 */
export type MergeKey = string | symbol | null;

export interface Step {
  label: string;
  mergeKey: MergeKey;
  changes: Change[];
}

export interface History {
  /** Oldest first. */
  past: Step[];
  /** The next to be redone is last. */
  future: Step[];
}

/** The undo history of the open project. */
export const useHistory = create<History>(() => ({ past: [], future: [] }));

const MAX_STEPS = 1000;

let subjectsMade = 0;

/** A subject that no other change has. */
export function newSubject(kind: string): string {
  return `${kind} ${++subjectsMade}`;
}

let lastStepIsOpen = false;
let stepsEnded = 0;

/** A number that stays the same for one drag or one run of arrow keys, for work that is recorded after its end. */
export function currentGesture(): number {
  return stepsEnded;
}

/** Makes the next edit begin a new step, even if it comes from the same control. */
export function endStep(): void {
  stepsEnded++;
  lastStepIsOpen = false;
}

export function clearHistory(): void {
  useHistory.setState({ past: [], future: [] });
}

const touches = (step: Step, subjects: string[]): boolean =>
  step.changes.some(({ subject }) => subjects.includes(subject));

/** Removes the changes to these subjects, and any step that is left empty. */
function without(steps: Step[], subjects: string[]): Step[] {
  return steps.flatMap((step) => {
    if (!touches(step, subjects)) return step;
    const changes = step.changes.filter(({ subject }) => !subjects.includes(subject));
    return changes.length > 0 ? { ...step, changes } : [];
  });
}

export function hasSteps(subject: string): boolean {
  const { past, future } = useHistory.getState();
  return [...past, ...future].some((step) => touches(step, [subject]));
}

/** Drops the changes to something that is gone. */
export function forget(subject: string): void {
  if (!hasSteps(subject)) return;
  endStep();
  useHistory.setState(({ past, future }) => ({
    past: without(past, [subject]),
    future: without(future, [subject]),
  }));
}

function merged(last: Step | undefined, { mergeKey, changes }: Step): Change[] | null {
  if (mergeKey === null || last?.mergeKey !== mergeKey) return null;
  if (typeof mergeKey === 'symbol') return [...last.changes, ...changes];
  if (!lastStepIsOpen || last.changes.length !== changes.length) return null;
  const joined = changes.map((change, index) => last.changes[index]!.join?.(change) ?? null);
  return joined.every((change) => change !== null) ? joined : null;
}

export interface StepOptions {
  mergeKey?: MergeKey;
  /** Keeps redo steps on other subjects. For changes that the designer did not request, or may still cancel. */
  keepsRedo?: boolean;
}

/** Adds a step for changes that have just been made. */
export function record(
  label: string,
  changes: Change[],
  { mergeKey = null, keepsRedo }: StepOptions = {},
): void {
  if (changes.length === 0) return;
  const { past, future } = useHistory.getState();
  const step = { label, mergeKey, changes };
  const joined = merged(past.at(-1), step);
  const subjects = changes.map(({ subject }) => subject);
  lastStepIsOpen = true;
  useHistory.setState({
    past: joined ? past.with(-1, { ...past.at(-1)!, changes: joined }) : [...past.slice(1 - MAX_STEPS), step],
    future: keepsRedo ? without(future, subjects) : [],
  });
}

/** Makes a change part of the last step on its subject, so that they are undone together. With no such step it stays. */
export function addToLastStep(change: Change): void {
  const last = nextStep('undo', [change.subject]);
  const withChange = (step: Step): Step =>
    step === last ? { ...step, changes: [...step.changes, change] } : step;
  if (last) useHistory.setState(({ past }) => ({ past: past.map(withChange) }));
}

/** The step that an undo or a redo would apply. With `subjects`, steps on other subjects are skipped. */
export function nextStep(
  direction: Direction,
  subjects?: string[],
  { past, future } = useHistory.getState(),
): Step | undefined {
  return (direction === 'undo' ? past : future).findLast((step) => !subjects || touches(step, subjects));
}

/** The name of the level that a step edited, or the number of levels. Null if it edited no level. */
export function placeOf({ changes }: Step): string | null {
  const levels = changes.filter((change) => 'level' in change);
  const count = new Set(levels.map(({ subject }) => subject)).size;
  return count > 1 ? plural(count, 'level') : count === 1 ? `“${levels[0]!.level!().name}”` : null;
}

interface Holder<Value> extends Pick<Change, 'subject' | 'duringPlay'> {
  set(value: Value): void;
  show?(): boolean;
}

/** A change to a value that is small enough to store whole, before and after. */
export class ValueChange<Value> implements Change {
  readonly subject: string;
  readonly duringPlay: boolean | undefined;

  constructor(
    private readonly holder: Holder<Value>,
    private readonly before: Value,
    private readonly after: Value,
  ) {
    this.subject = holder.subject;
    this.duringPlay = holder.duringPlay;
  }

  apply(direction: Direction): void {
    this.holder.set(direction === 'undo' ? this.before : this.after);
  }

  join(next: Change): Change | null {
    if (!(next instanceof ValueChange) || next.subject !== this.subject) return null;
    return new ValueChange(this.holder, this.before, next.after as Value);
  }

  show(): boolean {
    return this.holder.show?.() ?? true;
  }
}
