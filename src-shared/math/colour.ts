// Colours are `#rrggbb`. Any alpha after that is dropped.
import { lerp } from './scalar.ts';

export const [BLACK, WHITE] = ['#000000', '#ffffff'];

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** `share` of the way from one colour to the other. */
export function mixColours(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const channels = channelsOf(from).map((channel, index) => Math.round(lerp(channel, ends[index]!, share)));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export const opaque = (colour: string): string => mixColours(colour, colour, 0);

/** Undoes sRGB's gamma. Its power of 2.4 is taken by Newton's method, since `**` is not allowed in shared code. */
function linear(channel: number): number {
  if (channel <= 10) return channel / 255 / 12.92;
  const base = (channel / 255 + 0.055) / 1.055;
  let fifthRoot = 1;
  for (let step = 0; step < 12; step++)
    fifthRoot = (4 * fifthRoot + base / (fifthRoot * fifthRoot * fifthRoot * fifthRoot)) / 5;
  return base * base * fifthRoot * fifthRoot;
}

function luminance(colour: string): number {
  const [red, green, blue] = channelsOf(colour).map(linear);
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const lights = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(...lights) / Math.min(...lights);
}

/** Black or white, whichever stands out more on this colour. */
export function extremeOn(ground: string): string {
  return contrast(BLACK, ground) > contrast(WHITE, ground) ? BLACK : WHITE;
}

/** The nearest colour to `wanted`, on the way to black or white, that has this contrast with each of the grounds. */
export function readableOn(grounds: [string, ...string[]], wanted: string, ratio = 4.5): string {
  const extreme = extremeOn(grounds[0]);
  const steps = Array.from({ length: 20 }, (_, step) => mixColours(wanted, extreme, step / 20));
  return steps.find((colour) => grounds.every((ground) => contrast(colour, ground) >= ratio)) ?? extreme;
}
