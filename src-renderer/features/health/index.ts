export { AT_REST, Badge, CHECKING, NOT_AT_REST, NOT_CHECKED, PROOF_BADGES } from './Badge.tsx';
export { healthFeature } from './feature.ts';
export { quietMsFor, useHealth } from './health.ts';
export { type LevelVersion, loadVersion, versionOf } from './level-versions.ts';
export { LevelStatusBadge } from './LevelStatus.tsx';
export { keepSurveying, healthOf } from './survey.ts';
