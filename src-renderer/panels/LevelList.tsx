import { Ellipsis, TriangleAlert } from 'lucide-react';
import { useState, type DragEvent, type ReactElement } from 'react';
import type { LevelSummary, ProjectView } from '../../src-shared/api.ts';
import { deleteLevel } from '../actions/deleting.tsx';
import { duplicateLevel, moveLevel, neighbouringPlace, renameLevel, showLevel } from '../actions/levels.tsx';
import { CommandButton } from '../commands/CommandButton.tsx';
import { focusStage } from '../stage/input.ts';
import { useHealth } from '../state/health.ts';
import { documentFor, isUnsaved, levelsOf, useWorkspace } from '../state/workspace.ts';
import { Button } from '../ui/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../ui/Menu.tsx';
import { PROOF_BADGES, type BadgeLook } from './Badge.tsx';

const DRAG_TYPE = 'application/x-topple-level';
const BROKEN: BadgeLook = { text: 'Cannot be opened', tone: 'bad', icon: TriangleAlert };

function LevelMenu({
  project,
  level: { file, error },
  name,
}: {
  project: ProjectView;
  level: LevelSummary;
  name: string;
}): ReactElement {
  const moveItem = (label: string, direction: 1 | -1): ReactElement => {
    const place = neighbouringPlace(project, file, direction);
    return (
      <MenuItem label={label} disabled={!place} onSelect={() => place && void moveLevel(file, ...place)} />
    );
  };
  return (
    <Menu
      trigger={
        <Button look="quiet" icon={Ellipsis} className="row-action" aria-label={`Actions for ${name}`} />
      }
    >
      <MenuItem label="Rename…" disabled={error !== null} onSelect={() => void renameLevel(file)} />
      <MenuItem label="Duplicate" disabled={error !== null} onSelect={() => void duplicateLevel(file)} />
      <MenuSeparator />
      {moveItem('Move up', -1)}
      {moveItem('Move down', 1)}
      <MenuSeparator />
      <MenuItem label="Delete" onSelect={() => void deleteLevel(file)} />
    </Menu>
  );
}

function sideOf({ currentTarget, clientY }: DragEvent): 'before' | 'after' {
  const { top, height } = currentTarget.getBoundingClientRect();
  return clientY < top + height / 2 ? 'before' : 'after';
}

interface RowProps {
  project: ProjectView;
  level: LevelSummary;
  episode: number;
  index: number;
}

function LevelRow({ project, level, episode, index }: RowProps): ReactElement {
  const { file } = level;
  const current = useWorkspace((workspace) => workspace.currentFile === file);
  const name = useWorkspace((workspace) => documentFor(file, workspace)?.scene.name ?? level.name);
  const unsaved = useWorkspace(({ documents }) =>
    documents.some((document) => document.file === file && isUnsaved(document)),
  );
  const liveProof = useHealth((health) => (current ? health.proof : null));
  const [dropSide, setDropSide] = useState<'before' | 'after' | null>(null);
  const {
    icon: Icon,
    tone,
    text,
  } = level.error ? BROKEN : PROOF_BADGES[liveProof ?? (level.proof === 'current' ? 'valid' : level.proof)];

  const onDragOver = (event: DragEvent): void => {
    if (event.dataTransfer.types.includes(DRAG_TYPE)) setDropSide(sideOf(event));
  };
  const onDrop = (event: DragEvent): void => {
    const dragged = event.dataTransfer.getData(DRAG_TYPE);
    const others = project.episodes[episode]!.levels.filter((other) => other.file !== dragged);
    if (dragged && dragged !== file)
      void moveLevel(dragged, episode, others.indexOf(level) + (sideOf(event) === 'after' ? 1 : 0));
    setDropSide(null);
  };

  return (
    <li
      className="level-row"
      data-current={current}
      data-drop={dropSide}
      draggable
      onDragStart={(event) => event.dataTransfer.setData(DRAG_TYPE, file)}
      onDragOver={onDragOver}
      onDragLeave={() => setDropSide(null)}
      onDrop={onDrop}
    >
      <button
        type="button"
        aria-current={current}
        aria-label={name}
        title={level.error?.message ?? file}
        onClick={({ detail: clicks }) => {
          if (clicks > 0) focusStage();
          if (clicks < 2) void showLevel(file);
        }}
        onDoubleClick={() => level.error === null && void renameLevel(file)}
      >
        <span className="level-number">{index + 1}</span>
        <span className="truncated">{name}</span>
        {unsaved && <span className="unsaved-dot" role="img" aria-label="Unsaved" />}
        <span className="spacer" />
        {level.draft && <span className="help">Draft</span>}
        <Icon className={tone} role="img" aria-label={text} />
      </button>
      <LevelMenu project={project} level={level} name={name} />
    </li>
  );
}

/** Levels that are open but no longer on the list, so that their edits can still be reached. */
function UnlistedLevels({ project }: { project: ProjectView }): ReactElement {
  const { documents, currentFile } = useWorkspace();
  const listed = new Set(levelsOf(project).map(({ file }) => file));
  return (
    <>
      {documents
        .filter(({ file }) => !listed.has(file))
        .map(({ file, scene }) => (
          <div key={file} className="level-row" data-current={file === currentFile}>
            <button type="button" onClick={() => void showLevel(file)}>
              <TriangleAlert className="warning" aria-hidden />
              <span className="truncated">{scene.name}</span>
              <span className="help">Not listed</span>
            </button>
          </div>
        ))}
    </>
  );
}

export function LevelList(): ReactElement {
  const project = useWorkspace((workspace) => workspace.project)!;
  return (
    <section className="panel levels" aria-label="Levels">
      <header>
        <h2>Levels</h2>
        <CommandButton id="newLevel" />
      </header>
      <div className="panel-body">
        {project.episodes.map(({ name, levels }, episode) => (
          <div key={episode}>
            {project.episodes.length > 1 && <h3>{name}</h3>}
            <ol>
              {levels.map((level, index) => (
                <LevelRow key={level.file} project={project} level={level} episode={episode} index={index} />
              ))}
            </ol>
          </div>
        ))}
        <UnlistedLevels project={project} />
        {levelsOf(project).length === 0 && <p className="empty">No levels yet. Press + to make one.</p>}
      </div>
    </section>
  );
}
