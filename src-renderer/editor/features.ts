// All that a feature can add to the editor. The editor knows its features only through this.
import type { DocumentKind, UnsavedDocument } from '../../src-shared/api/recovery.ts';
import type { Level, SceneObject } from '../../src-shared/model/scene.ts';
import { Presentation } from '../drawing/effects/presentation.ts';
import type { Canvas } from '../drawing/pen.ts';
import type { Dispose, Store } from '../ui/dispose.ts';
import type { Command } from './commands/command.ts';
import type { Marker, ToolName, Tools } from './tools/tool.ts';

/** Painted on the stage, in world units, in EDIT and in PLAY. Those of one layer go in the order of the features. */
export interface Overlay {
  layer: 'under_level' | 'over_level' | 'over_selection';
  paint: (canvas: Canvas, level: Level) => void;
}

/** Takes the place of the still picture of the level for a time, as a run does. */
export interface StageAnimation {
  presentation: Presentation;
  /** Absent while it is paused. */
  advance?: (seconds: number) => void;
  paint: (canvas: Canvas, level: Level) => void;
}

/** Work other than levels that can differ from the disk. It is counted, asked about, copied and recovered with them. */
export interface UnsavedWork {
  kinds: DocumentKind[];
  /** It lives in a dialog with a Save button of its own, so Save all passes it over. */
  inDialog?: boolean;
  store: Store;
  /** A `value` keeps its identity until it changes. */
  items(): UnsavedDocument[];
  /** True once it is on disk. */
  save(): Promise<boolean>;
  /** Puts back one of `items` from a recovery copy, as an unsaved edit. */
  restore(item: UnsavedDocument): Promise<void>;
}

export interface Feature {
  commands?: Record<string, Command>;
  /** The stores of its own that its commands' `enabled` and `checked` read. */
  commandStores?: Store[];
  tools?: Partial<Tools>;
  /** The points of the one selected object that can be dragged. */
  markers?(object: SceneObject, level: Level): Marker[];
  /** The tool that a double click on the object starts, once it is selected. */
  reshapeTool?(object: SceneObject): ToolName | undefined;
  overlays?: Overlay[];
  /** The first feature that has one running takes the stage. */
  animation?(): StageAnimation | undefined;
  unsaved?: UnsavedWork;
  /** Keeps its stores in step with the editor's. It needs no window and no host. */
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
