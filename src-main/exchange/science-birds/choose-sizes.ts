import { BUILDS, type Build, type SizeTable } from './builds.ts';
import { contactsOf } from './contacts.ts';
import type { Piece, SourceLevel } from './parse.ts';
import { GROUND_Y, shapeOf, TNT_SIDES, type Sizing } from './sizes.ts';

/** To pick a build other than the likely one, more than this fraction of the blocks must rest at its sizes. */
const MOST = 2 / 3;

/** The ChatGPT4PCG competition's converter centres each block on a grid of half its cell, from the ground up. */
const HALF_CELL = 0.12005;

const trueSizing = (build: Build): Sizing => ({ build, tntSide: TNT_SIDES[build][0]! });

/** How many blocks rest on something and are sunk in nothing, at a build's sizes. */
function restingBlocks(pieces: Piece[], build: Build): number {
  // Generators are less exact about pigs and TNT, whatever the build.
  const built = pieces.filter(({ element }) => element === 'block' || element === 'platform');
  return contactsOf(built, trueSizing(build)).filter(
    ({ piece, supported, sunkIn }) => piece.element === 'block' && supported && sunkIn.size === 0,
  ).length;
}

/**
 * The build whose tools seem to have written the file, and the `lead` in resting blocks that another needs to beat it.
 * Phy-Q's generator scatters a few spare blocks at the heights of the classic sizes.
 */
function likelyBuild({ sling, camera }: SourceLevel, blocks: Piece[]): { build: Build; lead: number } {
  const header = [sling, camera].join();
  if (header === '-12,-2.5,0,-1') return { build: 'phy-q', lead: 4 };
  const isOnGrid = ({ position: [, y] }: Piece): boolean => {
    const steps = (y - GROUND_Y) / HALF_CELL;
    return Math.abs(steps - Math.round(steps)) < 1e-4;
  };
  const isConverted = header === '-9,-2.5,2,0' || (blocks.length > 0 && blocks.every(isOnGrid));
  return { build: isConverted ? 'chatgpt4pcg' : 'classic', lead: 0 };
}

/**
 * Guesses the build, which the file does not state. It overrides the likely build only if most blocks rest at another's
 * sizes. Fewer overlaps prove nothing, since a loose heap always has fewer at smaller sizes.
 */
function detectBuild(source: SourceLevel, pieces: Piece[]): Build {
  const blocks = pieces.filter((piece) => piece.element === 'block' && shapeOf(piece, trueSizing('classic')));
  const likely = likelyBuild(source, blocks);
  let best = {
    build: likely.build,
    resting: Math.max(restingBlocks(pieces, likely.build) + likely.lead, blocks.length * MOST),
  };
  for (const build of BUILDS.filter((other) => other !== likely.build)) {
    const resting = restingBlocks(pieces, build);
    if (resting > best.resting) best = { build, resting };
  }
  return best.build;
}

/** A point for each TNT box that rests on something, and another if it is sunk in nothing. */
function fitOfTnt(pieces: Piece[], sizing: Sizing): number {
  return contactsOf(pieces, sizing)
    .filter(({ piece, supported }) => piece.element === 'tnt' && supported)
    .reduce((fit, { sunkIn }) => fit + (sunkIn.size > 0 ? 1 : 2), 0);
}

export function chooseSizing(source: SourceLevel, pieces: Piece[], wanted: SizeTable): Sizing {
  const build = wanted === 'auto' ? detectBuild(source, pieces) : wanted;
  if (!pieces.some(({ element }) => element === 'tnt')) return trueSizing(build);
  return TNT_SIDES[build]
    .map((tntSide) => ({ sizing: { build, tntSide }, fit: fitOfTnt(pieces, { build, tntSide }) }))
    .reduce((best, other) => (other.fit > best.fit ? other : best)).sizing;
}
