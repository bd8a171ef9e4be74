import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Level, SceneObject, TuningOverrides } from '../../src-shared/model/scene.ts';
import type { CommandId } from '../editor/commands/command.ts';
import type { Feature } from '../editor/features.ts';
import type { ObjectHandle } from '../editor/tools/handle.ts';
import type { ToolName } from '../editor/tools/tool.ts';

/** With more objects than this selected, their handles and routes could not be told apart, and none is shown. */
export const MOST_WITH_HANDLES = 12;

export interface InspectorProps<T> {
  /** The selected objects of this type; at least one. */
  objects: T[];
  level: Level;
  /** One object is selected, and nothing else. */
  alone: boolean;
}

/**
 * A tile among the library's characters and ground. Its name comes from the template, and its key is the template's id.
 */
export interface ObjectTile<T> {
  template: T;
  /** Extra search keywords. */
  words: string[];
  /** If set, the tile starts this tool, and the template is used only for its picture. */
  tool?: ToolName;
}

/** A tile that starts a tool whose work is not one object that can be shown alone. */
export interface ToolTile {
  tool: ToolName;
  label: string;
  /** Extra search keywords. */
  words: string[];
  picture: SceneObject[];
}

/** How one type of object is edited. */
export interface ObjectView<T extends SceneObject> {
  icon: LucideIcon;
  /** For a type that comes in kinds, each with an icon of its own. */
  iconOf?(object: T): LucideIcon;
  /** Above the Inspector's transform: what is wrong with the objects. */
  Notice?: (props: InspectorProps<T>) => ReactNode;
  /** Shown below the Inspector's transform. */
  Inspector?: (props: InspectorProps<T>) => ReactNode;
  /** Shown for any selection, and given all of it: what objects of this type have to do with those. */
  Related?: (props: InspectorProps<SceneObject>) => ReactNode;
  /** Shown while it is selected, in EDIT. `asShown` gives the object as a drag has it. */
  handles?(object: T, level: Level, alone: boolean): ObjectHandle[];
  /** The tool that reshapes it, which a double click starts, and the command for it in the Inspector. */
  reshape?: { tool: ToolName; command: CommandId; label: string };
  libraryEntries?(tuning: TuningOverrides): ObjectTile<T>[];
  /** A group of their own in the library. */
  toolTiles?: { group: string; tiles: ToolTile[] };
  /** Its own commands, tools and overlays. */
  feature?: Feature;
}
