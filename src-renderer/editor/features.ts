// All that a feature can add to the editor. The editor knows its features only through this.
import type { DocumentKind, UnsavedDocument } from '../../src-shared/api/recovery.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import type { Level, SceneObject } from '../../src-shared/model/scene.ts';
import { Presentation } from '../drawing/effects/presentation.ts';
import type { Canvas } from '../drawing/pen.ts';
import type { Dispose, Store } from '../ui/dispose.ts';
import type { Command } from './commands/command.ts';
import type { ObjectHandle } from './tools/handle.ts';
import type { ToolName, Tools } from './tools/tool.ts';

/** Painted on the stage, in world units, in EDIT and in PLAY. Those of one layer go in the order of the features. */
export interface Overlay {
  layer: 'under_level' | 'over_level' | 'over_selection';
  paint: (canvas: Canvas, level: Level) => void;
}

/** Temporarily replaces the cached picture of the level, as a run does. */
export interface StageAnimation {
  presentation: Presentation;
  /** Absent while it is paused. */
  advance?: (seconds: number) => void;
  paint: (canvas: Canvas, level: Level) => void;
}

/** Unsaved work other than levels. It is included in the status bar, the close prompt and the recovery copies. */
export interface UnsavedWork {
  kinds: DocumentKind[];
  /** It is edited in a dialog with its own Save button, so Save all skips it. */
  inDialog?: boolean;
  store: Store;
  /** A `value` keeps its identity until it changes. */
  items(): UnsavedDocument[];
  /** Resolves to true if it was saved. */
  save(): Promise<boolean>;
  /** Puts back one of `items` from a recovery copy, as an unsaved edit. */
  restore(item: UnsavedDocument): Promise<void>;
}

/** A part of the selected object, such as a corner. The arrow keys and Delete act on it, and not on the object. */
export interface ChosenPart {
  nudge(shift: Vec): void;
  remove(): void;
}

export interface Feature {
  commands?: Record<string, Command>;
  /** The feature's own stores that its commands' `enabled` and `checked` read. */
  commandStores?: Store[];
  tools?: Partial<Tools>;
  /** The handles that it shows now, above every overlay. */
  handles?(level: Level): ObjectHandle[];
  /** The tool that a double click on the object starts, once it is selected. */
  reshapeTool?(object: SceneObject): ToolName | undefined;
  chosenPart?(): ChosenPart | undefined;
  overlays?: Overlay[];
  /** The stage shows the animation of the first feature that returns one. */
  animation?(): StageAnimation | undefined;
  unsaved?: UnsavedWork;
  /** The last chance to add to a level before it is written. */
  beforeSave?(file: string): Promise<void>;
  /** Starts subscriptions to the editor's stores. It must not need a window or a host. */
  start?(): Dispose;
  /** Listens to the window or the host, or begins background work. */
  startInWindow?(): Dispose;
}

let installed: Feature[] = [];

export function installFeatures(features: Feature[]): Dispose {
  installed = features;
  return () => void (installed = []);
}

/** What the features add under one key, in their order. */
export function contributions<Key extends keyof Feature>(key: Key): NonNullable<Feature[Key]>[] {
  return installed.flatMap((feature) => (feature[key] ? [feature[key]] : []));
}
