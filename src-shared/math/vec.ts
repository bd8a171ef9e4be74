export type Vec = [x: number, y: number];

export function add(a: Vec, b: Vec): Vec {
  return [a[0] + b[0], a[1] + b[1]];
}

export function subtract(a: Vec, b: Vec): Vec {
  return [a[0] - b[0], a[1] - b[1]];
}

export function times(v: Vec, factor: number): Vec {
  return [v[0] * factor, v[1] * factor];
}

export function timesEach(v: Vec, factors: Vec): Vec {
  return [v[0] * factors[0], v[1] * factors[1]];
}

export function dot(a: Vec, b: Vec): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function cross(a: Vec, b: Vec): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function length(v: Vec): number {
  return Math.sqrt(dot(v, v));
}

export function distance(a: Vec, b: Vec): number {
  return length(subtract(a, b));
}

/** The zero vector has no direction, and stays zero. */
export function withLength(v: Vec, wanted: number): Vec {
  const current = length(v);
  return current === 0 ? [0, 0] : times(v, wanted / current);
}

export function mix(from: Vec, to: Vec, share: number): Vec {
  return add(from, times(subtract(to, from), share));
}
