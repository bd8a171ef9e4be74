export { CastSounds, MaterialSounds } from './CastSounds.tsx';
export { SoundPage } from './SoundPage.tsx';
