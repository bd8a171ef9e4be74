import type { ZZFX } from 'zzfx';
import { parametersOf, VOICES, type VoiceName } from './voices.ts';

export interface Sound {
  voice: VoiceName;
  volume?: number;
  semitones?: number;
  /** Seconds from now. */
  after?: number;
}

/** ZzFX applies it twice. It leaves room for several sounds at once. */
const MASTER_VOLUME = 0.5;

/** Milliseconds. A collapse makes dozens of hits a tick, which would add up to a roar. */
const SHORTEST_REPEAT = 70;

export class Speaker {
  private synth: typeof ZZFX | undefined;
  private readonly samples = new Map<VoiceName, number[]>();
  private readonly lastPlayed = new Map<VoiceName, number>();
  private closed = false;

  constructor(private readonly isMuted: () => boolean) {}

  /**
   * Call this during a user gesture. ZzFX opens the audio device as it loads, which browsers warn about before the
   * first gesture. If there is no audio, the game is silent.
   */
  readonly wake = (): void => {
    if (this.isMuted() || navigator.userActivation?.hasBeenActive === false) return;
    if (this.synth) return void this.synth.audioContext.resume().catch(() => {});
    import('zzfx').then(
      ({ ZZFX: synth }) => (this.synth = Object.assign(synth, { volume: MASTER_VOLUME })),
      () => {},
    );
  };

  play(...sounds: Sound[]): void {
    for (const { after, ...sound } of sounds) {
      if (after) setTimeout(() => this.start(sound), after * 1000);
      else this.start(sound);
    }
  }

  close(): void {
    this.closed = true;
  }

  private start({ voice, volume = 1, semitones = 0 }: Sound): void {
    const { synth, samples, lastPlayed } = this;
    // Sounds started while the device is suspended would all play at once when it resumes.
    if (this.closed || this.isMuted() || synth?.audioContext.state !== 'running') return;
    if (performance.now() - (lastPlayed.get(voice) ?? -Infinity) < SHORTEST_REPEAT) return;
    lastPlayed.set(voice, performance.now());
    if (!samples.has(voice)) samples.set(voice, synth.buildSamples(...parametersOf(VOICES[voice])));
    synth.playSamples([samples.get(voice)!], volume, 2 ** (semitones / 12));
  }
}
