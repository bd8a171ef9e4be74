const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

/** A sound, in ZzFX's terms. Times are in seconds. */
interface Voice {
  volume: number;
  hertz: number;
  shape: keyof typeof SHAPES;
  attack?: number;
  sustain?: number;
  release: number;
  /** 500 Hz per second for each unit. */
  slide?: number;
  /** A pitch jump in hertz, and the seconds after which it happens. */
  jump?: [hertz: number, after: number];
  roughness?: number;
  /** A high-pass filter when it is positive, and a low-pass one when it is negative. */
  filter?: number;
}

export const VOICES = {
  click: { volume: 0.5, hertz: 620, shape: 'triangle', release: 0.05, slide: 6 },
  stretch: { volume: 0.3, hertz: 110, shape: 'saw', release: 0.05, slide: 1, filter: -500 },
  launch: {
    volume: 0.9,
    hertz: 190,
    shape: 'triangle',
    sustain: 0.04,
    release: 0.22,
    slide: 5,
    roughness: 0.4,
  },
  ability: { volume: 0.7, hertz: 520, shape: 'triangle', sustain: 0.06, release: 0.16, jump: [260, 0.05] },
  thud: { volume: 1, hertz: 130, shape: 'sine', release: 0.13, slide: -1, roughness: 0.6, filter: -400 },
  knock: { volume: 0.9, hertz: 310, shape: 'triangle', release: 0.07, slide: -3, roughness: 0.5 },
  clack: { volume: 0.7, hertz: 190, shape: 'triangle', release: 0.08, roughness: 3, filter: -1100 },
  clink: { volume: 0.45, hertz: 1900, shape: 'sine', release: 0.12, jump: [640, 0.02] },
  clang: { volume: 0.5, hertz: 680, shape: 'triangle', release: 0.35, roughness: 0.15 },
  boing: { volume: 0.7, hertz: 150, shape: 'sine', sustain: 0.04, release: 0.16, slide: 3 },
  splinter: {
    volume: 0.7,
    hertz: 260,
    shape: 'saw',
    sustain: 0.02,
    release: 0.2,
    roughness: 4,
    filter: -1500,
  },
  crumble: { volume: 0.9, hertz: 90, shape: 'noise', sustain: 0.05, release: 0.35, filter: -450 },
  shatter: { volume: 0.4, hertz: 2300, shape: 'triangle', release: 0.32, roughness: 1.2, filter: 900 },
  oink: {
    volume: 0.5,
    hertz: 210,
    shape: 'saw',
    attack: 0.02,
    sustain: 0.05,
    release: 0.08,
    slide: -1,
    filter: -600,
  },
  bump: { volume: 0.7, hertz: 260, shape: 'triangle', sustain: 0.02, release: 0.12, slide: -2 },
  pop: { volume: 1, hertz: 330, shape: 'sine', release: 0.14, slide: 14 },
  blast: { volume: 1.8, hertz: 60, shape: 'noise', sustain: 0.12, release: 0.75, filter: -220 },
  snip: { volume: 0.8, hertz: 420, shape: 'saw', release: 0.2, slide: -2, roughness: 0.3, filter: -1800 },
  snap: { volume: 0.8, hertz: 900, shape: 'triangle', release: 0.16, jump: [-560, 0.025], roughness: 1.6 },
  splash: {
    volume: 0.8,
    hertz: 420,
    shape: 'noise',
    attack: 0.02,
    sustain: 0.05,
    release: 0.42,
    slide: -1,
    roughness: 5,
    filter: -1300,
  },
  note: { volume: 0.7, hertz: 523, shape: 'triangle', attack: 0.01, sustain: 0.07, release: 0.28 },
  chime: { volume: 0.6, hertz: 1047, shape: 'sine', sustain: 0.03, release: 0.4, jump: [523, 0.05] },
} satisfies Record<string, Voice>;

export type VoiceName = keyof typeof VOICES;

/** ZzFX takes its 21 parameters by place, and has a default for each. */
export function parametersOf(voice: Voice): (number | undefined)[] {
  const { volume, hertz, attack, sustain, release, shape, slide, jump, roughness, filter } = voice;
  const envelope = [volume, 0, hertz, attack, sustain, release];
  const pitch = [SHAPES[shape], 1, slide, 0, jump?.[0], jump?.[1], 0, roughness];
  return [...envelope, ...pitch, 0, 0, 0, 1, 0, 0, filter];
}
