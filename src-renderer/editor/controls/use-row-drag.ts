import { useState, type PointerEvent } from 'react';
import { followRowDrag, type RowDrag } from '../../ui/row-drag.ts';
import { directionOf } from '../commands/undo-commands.ts';
import { useEditor } from '../tools/tool-state.ts';

/** Makes a drag of rows one of the editor's gestures: commands wait for it, and Escape or undo cancels it. */
export function useRowDrag<Row, Place>(): {
  dragged: Row | null;
  drop: Place | null;
  follow: (press: PointerEvent, row: Row, drag: RowDrag<Place>) => void;
} {
  const [dragged, setDragged] = useState<Row | null>(null);
  const [drop, setDrop] = useState<Place | null>(null);
  const hold = (row: Row | null): void => {
    setDragged(row);
    setDrop(null);
    useEditor.setState({ gesturing: row !== null });
  };
  return {
    dragged,
    drop,
    follow: (press, row, drag) =>
      followRowDrag(press.nativeEvent, drag, {
        onStart: () => hold(row),
        onPlace: setDrop,
        onEnd: () => hold(null),
        cancels: (event) => event.key === 'Escape' || directionOf(event) === 'undo',
      }),
  };
}
