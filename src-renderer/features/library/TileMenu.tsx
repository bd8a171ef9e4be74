import { Copy, PencilRuler, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { findAsset, type Assets } from '../../../src-shared/model/scene.ts';
import { attempt } from '../../editor/attempt.tsx';
import { CommandItems } from '../../editor/commands/CommandMenu.tsx';
import { MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import { duplicateProp, editProp } from '../prop-editor/index.ts';
import { deleteProp, deleteStructure } from './library-files.ts';
import { useLibrary } from './library-state.ts';

/** The actions for the tile with this key, if there is one, followed by those for the library. */
export function TileMenu({ tile, assets }: { tile: string; assets: Assets }): ReactElement {
  const { structures, ownProps } = useLibrary((library) => library.view);
  const structure = structures.find(({ id }) => id === tile);
  const isBuiltIn = tile.startsWith(BUILT_IN_PROPS);
  return (
    <>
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
