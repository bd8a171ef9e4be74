import { boundsOverlap } from '../../math/bounds.ts';
import { shapeOf, worldBounds } from '../../model/geometry.ts';
import { materialEdits, removalEdits, shieldEdits, supportEdits } from './block-edits.ts';
import type { Edit, EditKind } from './edits.ts';
import type { Direction, Subject } from './subject.ts';
import { newTargetEdits, placeEdits, sizeEdits } from './target-edits.ts';

/** `ambush` is a new target behind the sling, which looks odd and so is the last resort. */
type Source = Exclude<EditKind, 'birds'> | 'ambush';

/**
 * The sets of edits to try, in order. Those that move the difficulty most for the least come first, and neighbours
 * differ, so that the designer has a real choice. A set of two leaves the third edit for the birds.
 */
const RECIPES: Record<Direction | 'no_cheap_win', Source[][]> = {
  easier: [
    ['place'],
    ['material', 'size'],
    ['shield', 'material'],
    ['place', 'place'],
    ['place', 'material'],
    ['place', 'size'],
    ['place', 'shield'],
    ['material', 'material'],
  ],
  harder: [
    ['shield'],
    ['place'],
    ['size', 'material'],
    ['target'],
    ['shield', 'support'],
    ['place', 'shield'],
    ['target', 'shield'],
    ['material', 'material'],
  ],
  no_cheap_win: [
    ['place'],
    ['target'],
    ['shield', 'size'],
    ['place', 'size'],
    ['target'],
    ['shield', 'material', 'size'],
    ['place', 'shield'],
    ['target', 'shield'],
    ['target'],
    ['target', 'shield', 'size'],
    ['ambush'],
    ['target', 'target'],
  ],
};

function editsBySource(subject: Subject, direction: Direction): Record<Source, Edit[]> {
  const isHarder = direction === 'harder';
  return {
    material: materialEdits(subject, direction),
    support: isHarder ? supportEdits(subject) : [],
    shield: isHarder ? shieldEdits(subject) : removalEdits(subject),
    size: sizeEdits(subject, direction),
    place: placeEdits(subject, direction),
    target: isHarder ? newTargetEdits(subject, false) : [],
    ambush: isHarder ? newTargetEdits(subject, true) : [],
  };
}

function clash(a: Edit, b: Edit, { level }: Subject): boolean {
  if (a.id === b.id) return true;
  const isPlaced = ({ kind, after }: Edit): boolean => after !== null && kind !== 'material';
  if (!isPlaced(a) || !isPlaced(b)) return false;
  return boundsOverlap(worldBounds(shapeOf(a.after!, level)), worldBounds(shapeOf(b.after!, level)));
}

/** Deals out sets of edits to try. No set comes twice, and an edit that would not stand is not dealt again. */
export class Proposals {
  private readonly edits: Record<Source, Edit[]>;
  private readonly recipes: Source[][];
  private readonly spoiled = new Set<Edit>();
  private readonly dealt: Edit[][] = [];

  constructor(
    private readonly subject: Subject,
    aim: keyof typeof RECIPES,
  ) {
    this.edits = editsBySource(subject, aim === 'easier' ? 'easier' : 'harder');
    this.recipes = [...RECIPES[aim]];
  }

  /** The next set, or undefined when there are no more. */
  next(): Edit[] | undefined {
    for (let recipe = this.recipes.shift(); recipe; recipe = this.recipes.shift()) {
      const set = this.deal(recipe, []);
      if (set) return set;
    }
    return undefined;
  }

  /** A set that went part of the way, with one more edit that goes the same way. */
  extended(set: Edit[]): Edit[] | undefined {
    const sources: Source[] = ['place', 'target', 'shield', 'size', 'material'];
    for (const source of sources) {
      const longer = this.deal([source], set);
      if (longer) return longer;
    }
    return undefined;
  }

  /** Notes that a set does not stand, and puts its recipe back for another try with other edits. */
  reject(set: Edit[]): void {
    const likeliest = set.findLast(({ kind }) => kind !== 'material') ?? set.at(-1)!;
    this.spoiled.add(likeliest);
    const sourceOf = (edit: Edit): Source =>
      this.edits.ambush.includes(edit) ? 'ambush' : (edit.kind as Source);
    this.recipes.unshift(set.map(sourceOf));
  }

  private deal(recipe: Source[], start: Edit[]): Edit[] | undefined {
    const isDealt = (set: Edit[]): boolean =>
      this.dealt.some((other) => other.length === set.length && other.every((edit) => set.includes(edit)));
    let set = start;
    for (const [index, source] of recipe.entries()) {
      const before = set;
      const fits = (edit: Edit): boolean =>
        !this.spoiled.has(edit) &&
        !before.some((other) => clash(edit, other, this.subject)) &&
        (index < recipe.length - 1 || !isDealt([...before, edit]));
      const edit = this.edits[source].find(fits);
      if (edit) set = [...set, edit];
    }
    if (set.length === 0 || isDealt(set)) return undefined;
    this.dealt.push(set);
    return set;
  }
}
