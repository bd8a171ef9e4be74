export { projectsFeature } from './feature.ts';
export { GreetingCard } from './GreetingCard.tsx';
export { openRecent, recentLabel } from './open-recent.ts';
export { openProjectAt, openStartingProject } from './projects.tsx';
export { useRecentProjects } from './recent-projects.ts';
export { RecentItems } from './RecentItems.tsx';
export { Welcome } from './Welcome.tsx';
