export { CastSounds } from './CastSounds.tsx';
export { SoundPage } from './SoundPage.tsx';
