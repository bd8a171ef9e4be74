export { rulesFeature } from './feature.ts';
export { RulesSection } from './RulesSection.tsx';
