import type { ZZFX } from 'zzfx';
import { EVENT_SOUNDS, type Note, type Sound } from './sounds.ts';
import { parametersOf, VOICES, type VoiceName } from './voices.ts';

/** It leaves room for several sounds at once. ZzFX applies it twice. */
const MASTER_VOLUME = 0.5;

/** Seconds in which a change of volume is mostly made. A sudden one would click. */
const FADE = 0.08;

/** A file that is being played. */
export interface Playback {
  setVolume(volume: number): void;
  /** Fades it out. */
  stop(): void;
  ended: Promise<unknown>;
}

const rateOf = (semitones: number): number => 2 ** (semitones / 12);

/** The page's audio output, for the built-in voices and for decoded files. */
export class AudioDevice {
  readonly context: AudioContext;
  private readonly samples = new Map<VoiceName, number[]>();

  constructor(private readonly synth: typeof ZZFX) {
    synth.volume = MASTER_VOLUME;
    this.context = synth.audioContext;
  }

  playNotes(notes: Note[], { volume = 1, semitones = 0 }: Sound): void {
    const { synth, samples } = this;
    for (const { voice, after, semitones: pitch } of notes) {
      if (!samples.has(voice)) samples.set(voice, synth.buildSamples(...parametersOf(VOICES[voice])));
      const start = (): unknown =>
        synth.playSamples([samples.get(voice)!], volume, rateOf(pitch + semitones));
      if (after > 0) setTimeout(start, after * 1000);
      else start();
    }
  }

  playFile(buffer: AudioBuffer, { event, volume = 1, semitones = 0 }: Sound): Playback {
    return this.start({ buffer, playbackRate: EVENT_SOUNDS[event].repeats ? rateOf(semitones) : 1 }, volume);
  }

  playLoop(buffer: AudioBuffer, volume: number): Playback {
    return this.start({ buffer, loop: true }, volume);
  }

  private start(options: AudioBufferSourceOptions, volume: number): Playback {
    const { context } = this;
    const source = new AudioBufferSourceNode(context, options);
    const level = new GainNode(context, { gain: volume * MASTER_VOLUME });
    source.connect(level).connect(context.destination);
    source.start();
    const setVolume = (next: number): void =>
      void level.gain.setTargetAtTime(next * MASTER_VOLUME, context.currentTime, FADE);
    return {
      setVolume,
      stop() {
        setVolume(0);
        source.stop(context.currentTime + FADE * 5);
      },
      ended: new Promise((resolve) => source.addEventListener('ended', resolve)),
    };
  }
}

let opening: Promise<AudioDevice> | undefined;

/**
 * Call this during a user gesture. ZzFX opens the audio device as it loads, which browsers warn about before the first
 * gesture. Rejects if there is no audio.
 */
export async function openAudio(): Promise<AudioDevice> {
  const device = await (opening ??= import('zzfx').then(({ ZZFX: synth }) => new AudioDevice(synth)));
  void device.context.resume().catch(() => {});
  return device;
}
