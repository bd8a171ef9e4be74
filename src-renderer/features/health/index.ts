export { AT_REST, Badge, CHECKING, NOT_AT_REST, NOT_CHECKED, PROOF_BADGES } from './Badge.tsx';
export { healthFeature } from './feature.ts';
export { quietMsFor, useHealth } from './health.ts';
export { type LevelVersion, loadVersion, versionOf } from './level-versions.ts';
export { LevelStatusBadge } from './LevelStatus.tsx';
export { isPackRead, keepPackRead, packLevel, readPack, usePackLevels } from './pack-levels.ts';
export { healthOf, isTroubled, keepSurveying, useSurvey } from './survey.ts';
