export { rulesFeature } from './feature.ts';
export { PlayMessages } from './PlayMessages.tsx';
export { RulesSection } from './RulesSection.tsx';
