import { boundsOverlap, grow, type Bounds } from '../../../src-shared/math/bounds.ts';
import { isolated, type Canvas } from '../../drawing/pen.ts';

/** The content that a tile cache draws. */
export interface Subject<Item> {
  /** Back to front. */
  itemsIn(area: Bounds): Item[];
  drawBehind?(canvas: Canvas, item: Item): void;
  draw(canvas: Canvas, item: Item): void;
}

export function drawItems<Item>(canvas: Canvas, subject: Subject<Item>, items: Item[]): void {
  for (const item of items) subject.drawBehind?.(canvas, item);
  for (const item of items) subject.draw(canvas, item);
}

interface Tile {
  column: number;
  row: number;
  area: Bounds;
  /** Null where there is nothing to show. */
  picture: HTMLCanvasElement | null;
  stale: boolean;
}

/** The tiles of one zoom. `scale` is in device pixels a unit. */
interface Sheet {
  scale: number;
  tiles: Map<string, Tile>;
}

/** CSS pixels a side. A larger tile makes an edit repaint more, and a smaller one draws more objects twice. */
const TILE_SIZE = 128;

/**
 * The most items to draw in one frame, for edited tiles and for tiles that came into view. Other tiles wait for the
 * next frame. These are counts and not times, because a canvas only records its commands and draws later.
 */
const BUDGET = { stale: 1200, missing: 250 };

/** The cache holds this many screenfuls of tiles, for panning. */
const VIEWS_KEPT = 4;

/** Caches a picture of static objects in square tiles, so that a frame only has to copy them. */
export class TileCache {
  /** Device pixels. */
  private side = 0;
  private spare: HTMLCanvasElement[] = [];
  private sheet: Sheet = { scale: 0, tiles: new Map() };
  /** The last whole view at another zoom. It is stretched to stand in for tiles that are not ready. */
  private standIn: Sheet | null = null;

  invalidate(regions: Bounds[] | 'all'): void {
    for (const tile of this.sheet.tiles.values())
      tile.stale ||= regions === 'all' || regions.some((region) => boundsOverlap(region, tile.area));
  }

  clear(): void {
    this.standIn = null;
    this.sheet.tiles.clear();
  }

  /** Copies the picture at the canvas's transform, to the nearest pixel. False while more frames are needed. */
  paint<Item>(canvas: Canvas, subject: Subject<Item>): boolean {
    this.fitDisplay();
    const { a: scale, e, f } = canvas.getTransform();
    const [left, top, { side }] = [Math.round(e), Math.round(f), this];
    if (scale !== this.sheet.scale) {
      if (this.standIn) this.recycle(this.sheet);
      this.standIn ??= this.sheet;
      this.sheet = { scale, tiles: new Map() };
    }

    const view: [column: number, row: number][] = [];
    for (let row = Math.floor(-top / side); top + row * side < canvas.canvas.height; row++)
      for (let column = Math.floor(-left / side); left + column * side < canvas.canvas.width; column++)
        view.push([column, row]);
    const tiles = this.refresh(view, subject);
    const gaps = view.filter((_, index) => !tiles[index]);

    isolated(canvas, () => {
      canvas.setTransform(1, 0, 0, 1, left, top);
      this.copy(canvas, tiles);
      if (!this.standIn?.scale || gaps.length === 0) return;
      canvas.beginPath();
      for (const [column, row] of gaps) canvas.rect(column * side, row * side, side, side);
      canvas.clip();
      canvas.scale(scale / this.standIn.scale, scale / this.standIn.scale);
      this.copy(canvas, this.standIn.tiles.values());
    });

    if (this.standIn && gaps.length === 0) {
      this.recycle(this.standIn);
      this.standIn = null;
    }
    if (this.sheet.tiles.size > view.length * VIEWS_KEPT) this.keepOnly(new Set(tiles));
    return tiles.every((tile) => tile && !tile.stale);
  }

  /** Drops all tiles if the pixel ratio has changed their size. */
  private fitDisplay(): void {
    const side = TILE_SIZE * Math.ceil(devicePixelRatio);
    if (side === this.side) return;
    [this.side, this.spare] = [side, []];
    this.clear();
  }

  private refresh<Item>(view: [number, number][], subject: Subject<Item>): (Tile | undefined)[] {
    const left = { ...BUDGET };
    return view.map(([column, row]) => {
      const key = `${column} ${row}`;
      const known = this.sheet.tiles.get(key);
      const need = known ? 'stale' : 'missing';
      if ((known && !known.stale) || left[need] <= 0) return known;
      const tile = known ?? { column, row, area: this.areaOf(column, row), picture: null, stale: true };
      left[need] -= this.repaint(tile, subject);
      this.sheet.tiles.set(key, tile);
      return tile;
    });
  }

  /** A tile's area in the world, padded by one pixel for antialiasing. */
  private areaOf(column: number, row: number): Bounds {
    const length = this.side / this.sheet.scale;
    return grow(
      { min: [column * length, row * length], max: [(column + 1) * length, (row + 1) * length] },
      1 / this.sheet.scale,
    );
  }

  /** Returns how many items it drew. */
  private repaint<Item>(tile: Tile, subject: Subject<Item>): number {
    const { side, sheet } = this;
    const items = subject.itemsIn(tile.area);
    if (tile.picture) this.spare.push(tile.picture);
    [tile.picture, tile.stale] = [null, false];
    if (items.length === 0) return 0;
    tile.picture =
      this.spare.pop() ?? Object.assign(document.createElement('canvas'), { width: side, height: side });
    const canvas = tile.picture.getContext('2d')!;
    canvas.reset();
    canvas.setTransform(sheet.scale, 0, 0, sheet.scale, -tile.column * side, -tile.row * side);
    drawItems(canvas, subject, items);
    return items.length;
  }

  private copy(canvas: Canvas, tiles: Iterable<Tile | undefined>): void {
    for (const tile of tiles)
      if (tile?.picture) canvas.drawImage(tile.picture, tile.column * this.side, tile.row * this.side);
  }

  private recycle({ tiles }: Sheet): void {
    for (const { picture } of tiles.values()) if (picture) this.spare.push(picture);
  }

  private keepOnly(kept: Set<Tile | undefined>): void {
    for (const [key, tile] of this.sheet.tiles) if (!kept.has(tile)) this.sheet.tiles.delete(key);
  }
}
