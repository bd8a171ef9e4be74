import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { setCollapsed } from '../../editor/documents/level-list.ts';
import { renameEpisode } from './episodes.ts';
import { RowMenuButton } from './LevelRow.tsx';
import { rowAttributes } from './rows.ts';

interface Props {
  project: ProjectView;
  episode: number;
  collapsed: boolean;
  tabStop: boolean;
}

export function EpisodeHeading({ project, episode, collapsed, tabStop }: Props): ReactElement {
  const { name, levels } = project.episodes[episode]!;
  const Chevron = collapsed ? ChevronRight : ChevronDown;
  return (
    <div className="episode-heading" {...rowAttributes({ episode, file: null })}>
      <h3>
        <button
          type="button"
          className="row-main"
          tabIndex={tabStop ? 0 : -1}
          aria-expanded={!collapsed}
          aria-label={`${name}, ${plural(levels.length, 'level')}`}
          title={name}
          onClick={() => setCollapsed(project, episode, !collapsed)}
          onDoubleClick={() => void renameEpisode({ index: episode, name })}
        >
          <Chevron aria-hidden />
          <span className="truncated">{name}</span>
          <span className="help">{levels.length}</span>
        </button>
      </h3>
      <RowMenuButton name={name} tabIndex={tabStop ? 0 : -1} />
    </div>
  );
}
