import { Copy, PencilRuler, Search, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { valuesOf, type Query } from '../../../src-shared/model/find.ts';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { findAsset, type Assets, type SceneObject } from '../../../src-shared/model/scene.ts';
import { attempt } from '../../editor/attempt.tsx';
import { CommandItems } from '../../editor/commands/CommandMenu.tsx';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import { findUses } from '../find/index.ts';
import { duplicateProp, editProp } from '../prop-editor/index.ts';
import type { LibraryEntry } from './entries.ts';
import { deleteProp, deleteStructure } from './library-files.ts';
import { useLibrary } from './library-state.ts';

/** The query that finds what a tile places: its kind of target, else its prop, else its type. */
function queryFor(template: SceneObject, assets: Assets): Query {
  const catalogue = { assets, tuning: projectTuning() };
  const queries = (['target', 'asset', 'type'] as const).flatMap((by) =>
    valuesOf(template, by, catalogue).map((value) => ({ by, value })),
  );
  return queries[0]!;
}

interface Props {
  tile: string;
  entry: LibraryEntry | undefined;
  assets: Assets;
}

/** The actions for the tile with this key, if there is one, followed by those for the library. */
export function TileMenu({ tile, entry, assets }: Props): ReactElement {
  const template = entry && 'template' in entry.placing ? entry.placing.template : undefined;
  const { structures, ownProps } = useLibrary((library) => library.view);
  const structure = structures.find(({ id }) => id === tile);
  const isBuiltIn = tile.startsWith(BUILT_IN_PROPS);
  return (
    <>
      {template && (
        <MenuItem label="Find uses" icon={Search} onSelect={() => findUses(queryFor(template, assets))} />
      )}
      {findAsset(assets, tile) && (
        <>
          <MenuItem
            label="Edit…"
            icon={PencilRuler}
            onSelect={() => void attempt('The prop could not be opened', () => editProp(tile))}
          />
          <MenuItem
            label="Duplicate…"
            icon={Copy}
            onSelect={() => void attempt('The prop could not be opened', () => duplicateProp(tile))}
          />
          <MenuItem
            label={isBuiltIn ? 'Revert to the built-in prop' : 'Delete'}
            icon={isBuiltIn ? Undo2 : Trash2}
            disabled={!ownProps.includes(tile)}
            onSelect={() => void attempt('The prop could not be removed', () => deleteProp(tile))}
          />
          <MenuSeparator />
        </>
      )}
      {structure && (
        <>
          <MenuItem
            label="Delete"
            icon={Trash2}
            disabled={structure.builtIn}
            onSelect={() =>
              void attempt('The structure could not be deleted', () => deleteStructure(structure))
            }
          />
          <MenuSeparator />
        </>
      )}
      <CommandItems groups={[['newProp', 'importImages', 'saveStructure']]} />
    </>
  );
}
