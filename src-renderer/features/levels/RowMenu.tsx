import { useLayoutEffect, type ReactElement } from 'react';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { CommandItems } from '../../editor/commands/CommandMenu.tsx';
import { useLevelList, type ListRow } from '../../editor/documents/level-list.ts';
import { MenuItem, MenuSeparator, SubMenu } from '../../ui/Menu.tsx';
import { moveLevel } from './levels.ts';

function LevelItems({
  project,
  file,
  episode,
}: {
  project: ProjectView;
  file: string;
  episode: number;
}): ReactElement {
  return (
    <>
      <CommandItems
        groups={[
          ['renameLevel', 'duplicateLevel', 'draftLevel'],
          ['moveLevelUp', 'moveLevelDown'],
        ]}
      />
      {project.episodes.length > 1 && (
        <SubMenu label="Move to episode">
          {project.episodes.map(({ name, levels }, index) => (
            <MenuItem
              key={index}
              label={name}
              disabled={index === episode}
              onSelect={() => void moveLevel(file, index, levels.length)}
            />
          ))}
        </SubMenu>
      )}
      <MenuSeparator />
      <CommandItems groups={[['deleteLevel']]} />
    </>
  );
}

/** The menu of a row, or of the list itself. For as long as it is open, commands act on that row. */
export function RowMenu({ project, row }: { project: ProjectView; row: ListRow | null }): ReactElement {
  useLayoutEffect(() => {
    useLevelList.setState({ menuRow: row });
    return () => useLevelList.setState({ menuRow: null });
  }, [row]);

  if (!row)
    return (
      <CommandItems
        groups={[
          ['newLevel', 'generateLevel', 'newEpisode', 'restoreLevel'],
          ['gameSettings', 'artwork'],
        ]}
      />
    );
  if (row.file !== null) return <LevelItems project={project} file={row.file} episode={row.episode} />;
  return (
    <CommandItems
      groups={[
        ['newLevelInEpisode', 'generateLevel', 'renameEpisode', 'artwork'],
        ['moveEpisodeUp', 'moveEpisodeDown'],
        ['deleteEpisode'],
      ]}
    />
  );
}
