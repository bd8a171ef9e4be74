import type { ReactElement } from 'react';
import { MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import { openRecent, recentLabel } from './open-recent.ts';
import { useRecentProjects } from './recent-projects.ts';

export function RecentItems(): ReactElement {
  const recent = useRecentProjects((state) => state.recent);
  return (
    <>
      {recent.map((project) => (
        <MenuItem
          key={project.root}
          label={recentLabel(project, recent)}
          onSelect={() => void openRecent(project.root)}
        />
      ))}
      {recent.length > 0 && <MenuSeparator />}
    </>
  );
}
