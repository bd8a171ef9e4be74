import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Level, SceneObject } from '../../src-shared/model/scene.ts';
import type { CommandId } from '../editor/commands/command.ts';
import type { Feature } from '../editor/features.ts';
import type { Marker, ToolName } from '../editor/tools/tool.ts';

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

/** How one type of object is edited. */
export interface ObjectView<T extends SceneObject> {
  icon: LucideIcon;
  /** Above the Inspector's transform: what is wrong with the objects. */
  Notice?: (props: InspectorProps<T>) => ReactNode;
  /** Shown below the Inspector's transform. */
  Inspector?: (props: InspectorProps<T>) => ReactNode;
  /** The points that can be dragged while it alone is selected. */
  handles?(object: T, level: Level): Marker[];
  /** The tool that reshapes it, which a double click starts, and the command for it in the Inspector. */
  reshape?: { tool: ToolName; command: CommandId; label: string };
  libraryEntries?: ObjectTile<T>[];
  /** Its own commands, tools and overlays. */
  feature?: Feature;
}
