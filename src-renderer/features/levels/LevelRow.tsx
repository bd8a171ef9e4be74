import { Ellipsis } from 'lucide-react';
import { memo, useId, type MouseEvent, type ReactElement } from 'react';
import type { LevelSummary } from '../../../src-shared/api/project-view.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { isUnsaved, levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { Button } from '../../ui/Button.tsx';
import { LevelStatusBadge } from '../health/index.ts';
import { renameLevel, showLevel } from './levels.ts';
import { LevelThumbnail } from './LevelThumbnail.tsx';
import { rowAttributes } from './rows.ts';

/** The whole list has one menu: a menu for each row would make a long list slow to show. */
function openMenu({ currentTarget }: MouseEvent): void {
  const { left, bottom } = currentTarget.getBoundingClientRect();
  currentTarget.dispatchEvent(
    new window.MouseEvent('contextmenu', { bubbles: true, cancelable: true, clientX: left, clientY: bottom }),
  );
}

export function RowMenuButton({ name, tabIndex }: { name: string; tabIndex: number }): ReactElement {
  return (
    <Button
      look="quiet"
      icon={Ellipsis}
      className="row-action"
      aria-label={`Actions for ${name}`}
      aria-haspopup="menu"
      tabIndex={tabIndex}
      onClick={openMenu}
    />
  );
}

interface Props {
  level: LevelSummary;
  episode: number;
  /** Its number as players see it. A draft has none. */
  number: number | null;
  /** True for the one row that Tab stops at. The arrow keys move within the list. */
  tabStop: boolean;
  /** What a drag or an open menu is doing to it. */
  mark: string | undefined;
}

function Row({ level, episode, number, tabStop, mark }: Props): ReactElement {
  const { file } = level;
  const id = useId();
  const current = useWorkspace((workspace) => workspace.currentFile === file);
  const name = useWorkspace((workspace) => levelName(file, workspace));
  const unsaved = useWorkspace(({ documents }) =>
    documents.some((document) => document.file === file && isUnsaved(document)),
  );

  return (
    <li
      className="level-item"
      data-current={current}
      data-draft={level.draft}
      data-mark={mark}
      {...rowAttributes({ episode, file })}
    >
      <button
        type="button"
        className="row-main"
        tabIndex={tabStop ? 0 : -1}
        aria-current={current}
        aria-label={name}
        aria-describedby={`${id}-number ${id}-unsaved ${id}`}
        title={level.error?.message ?? `${name}\n${file}`}
        onClick={({ detail: clicks }) => {
          if (clicks > 0) focusStage();
          if (clicks < 2) void showLevel(file);
        }}
        onDoubleClick={() => level.error === null && void renameLevel(file)}
      >
        <span className="level-picture">
          {level.error === null && <LevelThumbnail file={file} />}
          <span id={`${id}-number`}>{number ?? 'Draft'}</span>
        </span>
        <span className="level-name">
          <span className="truncated">{name}</span>
          {unsaved && <span id={`${id}-unsaved`} className="unsaved-dot" role="img" aria-label="Unsaved" />}
        </span>
        <LevelStatusBadge level={level} id={id} />
      </button>
      <RowMenuButton name={name} tabIndex={tabStop ? 0 : -1} />
    </li>
  );
}

/** Compares props by content, since each sync with the disk makes new summaries that are nearly all unchanged. */
export const LevelRow = memo(Row, sameData);
