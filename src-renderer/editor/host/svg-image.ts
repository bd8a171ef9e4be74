import { sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { times, type Vec } from '../../../src-shared/math/vec.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** Pixels in each absolute unit of CSS. A length in any other unit, such as 100%, gives no size. */
const UNITS: Record<string, number> = { px: 1, pt: 96 / 72, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };

/** For an SVG with no size, how far from the origin to search for its drawing, in its own units. */
const SEARCH_REACH = 2048;

export interface SvgImage {
  image: HTMLImageElement;
  /** The size that the SVG gives itself, in pixels. `image` is drawn at another. */
  size: Vec;
}

/** The document is inert: parsing runs none of its scripts and fetches nothing. */
function parseSvg(text: string): Element {
  // Markup that was copied out of a web page has no namespace.
  const named = text.includes(SVG_NAMESPACE) ? text : text.replace('<svg', `<svg xmlns="${SVG_NAMESPACE}"`);
  const parsed = new DOMParser().parseFromString(named.trimStart(), 'image/svg+xml');
  if (parsed.querySelector('parsererror'))
    throw new Error('is damaged: its XML is cut short or malformed. Export it again.');
  if (!(parsed.documentElement instanceof SVGSVGElement)) throw new Error('is not an SVG image.');
  for (const { href } of parsed.querySelectorAll('image')) {
    if (/^\s*(data:|$)/i.test(href.baseVal)) continue;
    throw new Error(`links to the image ${href.baseVal}. Export it again with its images embedded.`);
  }
  return parsed.documentElement;
}

function pixelsOf(length: string | null): number | null {
  const [, number, unit] = /^\s*([\d.e+-]+)\s*([a-z]*)\s*$/i.exec(length ?? '') ?? [];
  const pixels = Number(number) * (UNITS[unit?.toLowerCase() || 'px'] ?? NaN);
  return pixels > 0 && pixels < Infinity ? pixels : null;
}

function viewBoxOf(svg: Element): Bounds | null {
  const numbers = (svg.getAttribute('viewBox') ?? '').trim().split(/[\s,]+/);
  const [x = NaN, y = NaN, width = NaN, height = NaN] = numbers.map(Number);
  const isValid = Number.isFinite(x + y + width + height) && width > 0 && height > 0;
  return isValid ? { min: [x, y], max: [x + width, y + height] } : null;
}

/** An SVG that is loaded as an image runs no scripts and fetches nothing. */
async function render(svg: Element, view: Bounds, [width, height]: Vec): Promise<HTMLImageElement> {
  svg.setAttribute('viewBox', [...view.min, ...sizeOf(view)].join(' '));
  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  const image = new Image(width, height);
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode().catch(() => {
    throw new Error('is damaged: it cannot be drawn. Export it again.');
  });
  return image;
}

/** Found from pixels, because `getBBox` works only on markup that is part of the page, and leaves out strokes. */
async function drawnBounds(svg: Element): Promise<Bounds> {
  const side = 2 * SEARCH_REACH;
  const searched: Bounds = { min: [-SEARCH_REACH, -SEARCH_REACH], max: [SEARCH_REACH, SEARCH_REACH] };
  const canvas = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!;
  canvas.drawImage(await render(svg, searched, [side, side]), 0, 0);
  const { data } = canvas.getImageData(0, 0, side, side);
  let [left, top, right, bottom] = [side, side, 0, 0];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (data[(y * side + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) throw new Error('has no size, and nothing to see. Export it again with a viewBox.');
  return {
    min: [left - SEARCH_REACH, top - SEARCH_REACH],
    max: [right - SEARCH_REACH, bottom - SEARCH_REACH],
  };
}

/** Rasterises an SVG with `side` pixels along its longer side. Error messages are worded to follow the file's name. */
export async function loadSvg(text: string, side: number): Promise<SvgImage> {
  const svg = parseSvg(text);
  const [width, height] = [pixelsOf(svg.getAttribute('width')), pixelsOf(svg.getAttribute('height'))];
  const view: Bounds =
    viewBoxOf(svg) ?? (width && height ? { min: [0, 0], max: [width, height] } : await drawnBounds(svg));
  const [viewWidth, viewHeight] = sizeOf(view);
  const zoom = width ? width / viewWidth : (height ?? viewHeight) / viewHeight;
  const size: Vec = [width ?? viewWidth * zoom, height ?? viewHeight * zoom];
  const pixels = times(size, side / Math.max(...size)).map((length) => Math.max(1, Math.round(length)));
  return { image: await render(svg, view, pixels as Vec), size };
}
