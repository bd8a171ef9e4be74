import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LevelSummary, ProjectView } from '../../../src-shared/api/project-view.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { useRowDrag } from '../../editor/controls/use-row-drag.ts';
import { episodeKey, revealLevel, useLevelList, type ListRow } from '../../editor/documents/level-list.ts';
import { levelName, levelsOf, summaryOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { ContextMenu } from '../../ui/Menu.tsx';
import { keepSurveying } from '../health/index.ts';
import { EpisodeHeading } from './EpisodeHeading.tsx';
import { levelDrag, type Drop } from './level-drag.ts';
import { LevelRow } from './LevelRow.tsx';
import { showLevel } from './levels.ts';
import { RowMenu } from './RowMenu.tsx';
import { buttonOf, rowAround, sameRow } from './rows.ts';
import { useListKeys } from './use-list-keys.ts';

/** Levels that are open but no longer on the list, so that their edits can still be reached. */
function UnlistedLevels(): ReactElement[] {
  const currentFile = useWorkspace((workspace) => workspace.currentFile);
  const files = useWorkspace(
    useShallow((workspace) =>
      workspace.documents.flatMap(({ file }) => (summaryOf(file, workspace) ? [] : file)),
    ),
  );
  return files.map((file) => (
    <div key={file} className="level-item unlisted" data-current={file === currentFile}>
      <button type="button" onClick={() => void showLevel(file)}>
        <TriangleAlert className="warning" aria-hidden />
        <span className="truncated">{levelName(file)}</span>
        <span className="help">Not listed</span>
      </button>
    </div>
  ));
}

function numbered(levels: LevelSummary[]): { level: LevelSummary; number: number | null }[] {
  let count = 0;
  return levels.map((level) => ({ level, number: level.draft ? null : ++count }));
}

function Episodes({ project }: { project: ProjectView }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const currentFile = useWorkspace((workspace) => workspace.currentFile);
  const { collapsed, menuRow, revealed } = useLevelList();
  const [clicked, setClicked] = useState<ListRow | null>(null);
  const [focused, setFocused] = useState<ListRow | null>(null);
  const { dragged, drop, follow } = useRowDrag<ListRow, Drop>();
  const onKeyDown = useListKeys(project, list);
  useEffect(() => {
    buttonOf(list.current!, revealed)?.scrollIntoView({ block: 'nearest' });
  }, [revealed]);

  // A pack of one episode is shown as a plain list.
  const headed = project.episodes.length > 1;
  const sections = project.episodes.map(({ levels }, episode) => {
    const key = episodeKey(project, episode);
    const folded = headed && collapsed.includes(key);
    return { key, episode, folded, levels: folded ? [] : levels };
  });
  const rows = sections.flatMap(({ episode, levels }): ListRow[] => [
    ...(headed ? [{ episode, file: null }] : []),
    ...levels.map(({ file }) => ({ episode, file })),
  ]);
  const tabStop =
    rows.find((row) => sameRow(row, focused)) ?? rows.find(({ file }) => file === currentFile) ?? rows[0]!;
  const markOf = (row: ListRow): string | undefined => {
    if (sameRow(row, drop)) return drop!.side;
    if (sameRow(row, dragged)) return 'dragged';
    return sameRow(row, menuRow) ? 'menu' : undefined;
  };

  return (
    <ContextMenu
      label="Level actions"
      items={<RowMenu project={project} row={clicked} />}
      onOpen={({ target }) => setClicked(rowAround(target))}
    >
      <div
        ref={list}
        className="panel-body"
        onKeyDown={onKeyDown}
        onFocus={({ target }) => setFocused(rowAround(target))}
        onBlur={({ currentTarget, relatedTarget }) =>
          currentTarget.contains(relatedTarget) || setFocused(null)
        }
        onPointerDown={(event) => {
          const row = rowAround(event.target);
          if (event.button === 0 && row && !row.element.matches('.episode-empty'))
            follow(event, row, levelDrag(event.currentTarget, row));
        }}
      >
        {sections.map(({ key, episode, folded, levels }) => (
          <div key={key} className="episode" data-mark={markOf({ episode, file: null })}>
            {headed && (
              <EpisodeHeading
                project={project}
                episode={episode}
                collapsed={folded}
                tabStop={sameRow(tabStop, { episode, file: null })}
              />
            )}
            <ol>
              {numbered(levels).map(({ level, number }, index) => (
                <LevelRow
                  // A hand-written list may name a file twice.
                  key={summaryOf(level.file) === level ? level.file : index}
                  level={level}
                  episode={episode}
                  number={number}
                  tabStop={tabStop.file === level.file}
                  mark={markOf({ episode, file: level.file })}
                />
              ))}
            </ol>
            {headed && !folded && levels.length === 0 && (
              <p className="episode-empty" data-episode={episode}>
                Drag a level here, or add one from this episode's menu.
              </p>
            )}
          </div>
        ))}
        <UnlistedLevels />
        {levelsOf(project).length === 0 && <p className="empty">No levels yet. Press + to make one.</p>}
      </div>
    </ContextMenu>
  );
}

/** Scrolls the list to the open level whenever that changes. */
function keepCurrentRevealed(): () => void {
  revealLevel(useWorkspace.getState().currentFile);
  return useWorkspace.subscribe(({ currentFile }, before) => {
    if (currentFile !== before.currentFile) revealLevel(currentFile);
  });
}

export function LevelList(): ReactElement {
  const project = useWorkspace((workspace) => workspace.project)!;
  useEffect(keepSurveying, []);
  useEffect(keepCurrentRevealed, []);
  return (
    <section className="panel levels" aria-label="Levels">
      <header>
        <h2>Levels</h2>
        <span className="level-buttons">
          <CommandButton id="gameSettings" />
          <CommandButton id="newEpisode" />
          <CommandButton id="generateLevel" />
          <CommandButton id="newLevel" />
        </span>
      </header>
      <Episodes project={project} />
    </section>
  );
}
