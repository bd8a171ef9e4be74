import { useEffect, useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { plural } from '../../../src-shared/model/problem.ts';
import { formatShortcut } from '../../commands/shortcuts.ts';
import { useEditor } from '../../state/editor.ts';
import { goToStep } from '../../state/edits.ts';
import type { Step } from '../../state/history.ts';
import { usePlay } from '../../state/play.ts';
import { currentDocument, useWorkspace, type Workspace } from '../../state/workspace.ts';

function stepsOf(workspace: Workspace): Step[] {
  const document = currentDocument(workspace);
  return document ? [...document.past, ...document.future.toReversed()] : [];
}

const countOf = ({ selectionAfter, selectionBefore }: Step): number =>
  selectionAfter.length || selectionBefore.length;

/** The open level's undo steps, oldest first. Choosing one goes back or forward to it. */
export function HistoryPanel(): ReactElement {
  const id = useId();
  // Not the steps themselves: scrubbing a number makes its step anew on every frame.
  const labels = useWorkspace(useShallow((workspace) => stepsOf(workspace).map(({ label }) => label)));
  const counts = useWorkspace(useShallow((workspace) => stepsOf(workspace).map(countOf)));
  const done = useWorkspace((workspace) => currentDocument(workspace)?.past.length ?? 0);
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
          {(counts[count - 1] ?? 0) > 1 && (
            <span className="help">{plural(counts[count - 1]!, 'object')}</span>
          )}
        </div>
      ))}
    </div>
  );
}
