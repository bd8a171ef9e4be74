import type { Feature } from '../../editor/features.ts';
import { PROJECTS_COMMANDS } from './commands.ts';
import { followRecentProjects, useRecentProjects } from './recent-projects.ts';

export const projectsFeature: Feature = {
  commands: PROJECTS_COMMANDS,
  commandStores: [useRecentProjects],
  startInWindow: followRecentProjects,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    projects: typeof PROJECTS_COMMANDS;
  }
}
