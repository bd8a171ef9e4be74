import { useEffect, useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { plural } from '../../../src-shared/model/problem.ts';
import { formatShortcut } from '../../editor/commands/shortcuts.ts';
import { placeOf, useHistory, type History, type Step } from '../../editor/documents/history.ts';
import { goToStep } from '../../editor/documents/undo.ts';
import { currentDocument, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';

const stepsOf = ({ past, future }: History): Step[] => [...past, ...future.toReversed()];

/** How many objects a step changed, and where, unless that is the level on the stage. */
function detailOf(step: Step, shownKey: string | undefined): string {
  const [first, ...others] = step.changes;
  const objects = others.length === 0 ? (first!.level?.().objects ?? 0) : 0;
  const place = step.changes.every(({ subject }) => subject === shownKey) ? null : placeOf(step);
  return [objects > 1 && plural(objects, 'object'), place && `in ${place}`].filter(Boolean).join(' ');
}

/** The project's undo steps, oldest first. Choosing one goes back or forward to it. */
export function HistoryPanel(): ReactElement {
  const id = useId();
  const shownKey = useWorkspace((workspace) => currentDocument(workspace)?.key);
  // Re-render when the project changes, since the details include level names.
  useWorkspace((workspace) => workspace.project);
  // Select only the labels, because scrubbing a number replaces its step on every frame.
  const labels = useHistory(useShallow((history) => stepsOf(history).map(({ label }) => label)));
  const details = useHistory(
    useShallow((history) => stepsOf(history).map((step) => detailOf(step, shownKey))),
  );
  const done = useHistory(({ past }) => past.length);
  const editing = usePlay((play) => play.mode === 'edit');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.children[done]?.scrollIntoView({ block: 'nearest' });
  }, [done]);

  if (labels.length === 0) {
    return (
      <p className="empty">
        Each edit will be listed here. Click one to go back to it, or press {formatShortcut('Mod+Z')}.
      </p>
    );
  }

  const goTo = (count: number): void => {
    if (editing && !useEditor.getState().gesturing) goToStep(count);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const count = { ArrowUp: done - 1, ArrowDown: done + 1, Home: 0, End: labels.length }[event.key];
    if (count === undefined) return;
    event.preventDefault();
    goTo(count);
  };

  return (
    <div
      ref={list}
      className="panel-body history"
      role="listbox"
      aria-label="History"
      aria-disabled={!editing}
      aria-activedescendant={`${id}-${done}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {['Start', ...labels].map((label, count) => (
        <div
          key={count}
          id={`${id}-${count}`}
          role="option"
          aria-selected={count === done}
          data-undone={count > done}
          onClick={() => goTo(count)}
        >
          <span className="truncated">{label}</span>
          {details[count - 1] && <span className="help truncated">{details[count - 1]}</span>}
        </div>
      ))}
    </div>
  );
}
