import { boundsOverlap } from '../../../src-shared/math/bounds.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { api } from '../host/api.ts';
import { selectedWithMembers } from '../selection/selection.ts';
import { visibleBounds } from '../stage/camera.ts';
import type { Change, Direction } from './history.ts';
import { revealLevel } from './level-list.ts';
import { patched, type SceneEdit } from './scene-patches.ts';
import {
  currentLevel,
  currentProject,
  updateDocument,
  useWorkspace,
  type OpenDocument,
} from './workspace.ts';

/** Shows a level that is already open. */
export function putOnStage(file: string): void {
  useWorkspace.setState({ currentFile: file });
  revealLevel(file);
  // A failure is harmless: this only decides which level the next launch opens.
  api.rememberLevel(currentProject().root, file).catch(() => {});
}

function selectionIsInView(): boolean {
  const [level, view] = [currentLevel()!, visibleBounds()];
  const objects = selectedWithMembers();
  return (
    objects.length === 0 ||
    objects.some((object) => !isGroup(object) && boundsOverlap(boundedShapeOf(object, level).bounds, view))
  );
}

/** What a change remembers of its level as it was before the edit. */
interface Origin {
  key: string;
  /** The level's name, for use while the level is deleted. */
  name: string;
  wasJustSaved: boolean;
}

export function originOf({ key, scene, saved }: OpenDocument): Origin {
  return { key, name: scene.name, wasJustSaved: scene === saved };
}

/** An edit of an open level, kept as patches so that its cost does not grow with the level. */
export class LevelChange implements Change {
  readonly subject: string;

  constructor(
    private readonly origin: Origin,
    private readonly edit: SceneEdit,
  ) {
    this.subject = origin.key;
  }

  apply(direction: Direction): void {
    const { patches, inverse, selectionBefore, selectionAfter } = this.edit;
    updateDocument(this.document()?.file ?? null, ({ scene }) =>
      direction === 'undo'
        ? { scene: patched(scene, inverse), selection: selectionBefore }
        : { scene: patched(scene, patches), selection: selectionAfter },
    );
  }

  /** Never merges across a save, so that undo can always return to the saved state. */
  join(next: Change): Change | null {
    if (!(next instanceof LevelChange) || next.subject !== this.subject || next.origin.wasJustSaved)
      return null;
    if (!sameData(this.edit.selectionAfter, next.edit.selectionBefore)) return null;
    return new LevelChange(this.origin, {
      patches: [...this.edit.patches, ...next.edit.patches],
      inverse: [...next.edit.inverse, ...this.edit.inverse],
      selectionBefore: this.edit.selectionBefore,
      selectionAfter: next.edit.selectionAfter,
    });
  }

  show(): boolean {
    const file = this.document()?.file;
    if (file === undefined) return false;
    if (file === useWorkspace.getState().currentFile) return selectionIsInView();
    putOnStage(file);
    return false;
  }

  level(): { name: string; objects: number } {
    const { selectionBefore, selectionAfter } = this.edit;
    return {
      name: this.document()?.scene.name ?? this.origin.name,
      objects: selectionAfter.length || selectionBefore.length,
    };
  }

  private document(): OpenDocument | undefined {
    return useWorkspace.getState().documents.find(({ key }) => key === this.subject);
  }
}
