export { useClock } from './clock.ts';
export { playFeature } from './feature.ts';
export { LiveSections } from './LiveSections.tsx';
export { inEdit, startPlay, stopPlay, togglePause, withSession } from './play.ts';
export { ScorePanel } from './PlayHud.tsx';
export { Timeline } from './Timeline.tsx';
export { WatchButton, WatchIdleButton } from './WatchButton.tsx';
