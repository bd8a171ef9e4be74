/** The part of ZzFX that is used. The package has no typings. */
declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(channels: number[][], volume?: number, rate?: number): AudioBufferSourceNode;
  };
}
