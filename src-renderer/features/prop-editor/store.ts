import { create } from 'zustand';
import { boundsOf, centreOf, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { PropAsset } from '../../../src-shared/model/scene.ts';
import { endStep, forget, record, ValueChange } from '../../editor/documents/history.ts';
import { travel } from '../../editor/documents/undo.ts';
import { collisionFault, draftBounds, draftOf, NEW_PROP, type Draft } from './draft.ts';
import type { Piece } from './pieces.ts';

export type Tab = 'collision' | 'artwork' | 'spots';

/** What is being edited, and where it will be saved. */
export interface Subject {
  /** Null for a prop that has no file yet. */
  id: string | null;
  asset: PropAsset;
  revision: string | null;
  /** The library's prop whose image is shown for `asset.image`, which is a path. */
  imageFrom?: string;
  /** Set if the prop is embedded in the open level under this id. Its placements are relinked to the saved prop. */
  carriedAs?: string;
}

export interface PropEditorState {
  draft: Draft;
  /** Null while the Prop Editor is closed. */
  subject: Subject | null;
  /** Shown instead of the draft during a drag. */
  dragged: Draft | null;
  tab: Tab;
  layer: number | null;
  spot: number | null;
  handle: number | null;
  /** The corners of the outline being drawn. */
  drawing: Vec[] | null;
  /** The part of the drawing that is in view. */
  view: Bounds;
  snap: boolean;
  /** Why the last action was rejected. */
  complaint: string | null;
}

/** Units from the centre that are always in view, so that there is room to draw around a small prop. */
const ROOM = 50;

/** Around a use spot: about what the stickman sketched there takes up. */
const SKETCH: Vec[] = [
  [-30, -130],
  [30, 40],
];

function viewOf(draft: Draft, tab: Tab): Bounds {
  const sketches = draft.spots.map(({ position = [0, 0] }) =>
    boundsOf(SKETCH.map((corner) => add(position, corner))),
  );
  const bounds = unite([draftBounds(draft), ...(tab === 'spots' ? sketches : [])]);
  return unite([bounds, boundsOf([-ROOM, ROOM].map((reach) => add(centreOf(bounds), [reach, reach])))]);
}

function startingState(subject: Subject | null): Omit<PropEditorState, 'snap'> {
  const draft = draftOf(subject?.asset ?? NEW_PROP);
  return {
    subject,
    draft,
    dragged: null,
    tab: 'collision',
    layer: null,
    spot: null,
    handle: null,
    drawing: null,
    view: viewOf(draft, 'collision'),
    complaint: null,
  };
}

export const usePropEditor = create<PropEditorState>(() => ({ ...startingState(null), snap: true }));

const { getState, setState } = usePropEditor;

const [DRAFT, OUTLINE] = ['prop draft', 'prop outline'];

/**
 * The history subjects that undo is limited to while the Prop Editor is open. Their steps are dropped when it closes.
 */
export const PROP_STEPS = [DRAFT, OUTLINE];

export function setSubject(subject: Subject | null): void {
  PROP_STEPS.forEach(forget);
  setState(startingState(subject));
}

export const shownDraft = ({ dragged, draft }: PropEditorState): Draft => dragged ?? draft;

export function hasUnsavedProp({ subject, draft, drawing } = getState()): boolean {
  return subject !== null && (Boolean(drawing?.length) || !sameData(draft, draftOf(subject.asset)));
}

export function complain(complaint: string): void {
  setState({ complaint, dragged: null });
}

function showDraft(draft: Draft): void {
  const kept = (index: number | null, list: unknown[]): number | null =>
    index !== null && index < list.length ? index : null;
  const { layer, spot } = getState();
  setState({
    draft,
    layer: kept(layer, draft.layers),
    spot: kept(spot, draft.spots),
    handle: null,
    complaint: null,
  });
}

/**
 * The only way to change the draft, as one undo step. Shows an error and returns false if the collision would be
 * invalid.
 */
export function change(next: Draft, mergeKey: string | null = null): boolean {
  const fault = collisionFault(next);
  if (fault) {
    complain(`${fault} Nothing was changed.`);
    return false;
  }
  const { draft } = getState();
  setState({ dragged: null, complaint: null });
  if (sameData(next, draft)) return true;
  setState({ draft: next });
  const step = new ValueChange({ subject: DRAFT, set: showDraft }, draft, next);
  record('Edit the prop', [step], { mergeKey, keepsRedo: true });
  return true;
}

export function changeParts(parts: Partial<Draft>, mergeKey: string | null = null): boolean {
  return change({ ...getState().draft, ...parts }, mergeKey);
}

const showCorners = (drawing: Vec[]): void => setState({ drawing, complaint: null });

/** Adds a corner to the outline being drawn, or takes one back, as an undo step. */
export function setCorners(corners: Vec[]): void {
  const before = getState().drawing ?? [];
  if (sameData(corners, before)) return;
  showCorners(corners);
  const step = new ValueChange({ subject: OUTLINE, set: showCorners }, before, corners);
  record('Draw an outline', [step], { keepsRedo: true });
}

export function startDrawing(): void {
  choose({});
  showCorners([]);
}

export function stopDrawing(): void {
  forget(OUTLINE);
  setState({ drawing: null, complaint: null });
}

export function undo(): void {
  if (!getState().dragged) travel('undo', { subjects: PROP_STEPS });
}

export function redo(): void {
  if (!getState().dragged) travel('redo', { subjects: PROP_STEPS });
}

/** Selects another tab, layer, spot or handle. The next change starts a new undo step. */
export function choose(choice: Partial<Pick<PropEditorState, 'tab' | 'layer' | 'spot' | 'handle'>>): void {
  endStep();
  setState({ handle: null, ...choice });
}

export function fitView(): void {
  setState({ view: viewOf(getState().draft, getState().tab) });
}

/** The piece that has the handles. */
export function activePiece(state = getState()): Piece | undefined {
  const { collision, image, layers } = shownDraft(state);
  if (state.tab === 'collision') return collision;
  return state.tab === 'artwork' ? (image?.frame ?? layers[state.layer ?? -1]) : undefined;
}

/** The draft with another shape or place for its active piece. */
export function withActivePiece({ shape, position }: Piece): Draft {
  const { draft, tab, layer } = getState();
  const piece = { shape, position };
  if (tab === 'collision') return { ...draft, collision: piece };
  if (draft.image) return { ...draft, image: { ...draft.image, frame: piece } };
  return {
    ...draft,
    layers: draft.layers.map((other, index) => (index === layer ? { ...other, ...piece } : other)),
  };
}
