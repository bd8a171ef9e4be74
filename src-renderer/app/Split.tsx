import {
  Fragment,
  useEffect,
  useLayoutEffect,
  useReducer,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Group, Panel, Separator, useGroupRef, type Layout } from 'react-resizable-panels';
import { round3 } from '../../src-shared/math/scalar.ts';
import { changePanes, DEFAULT_PANES, usePreferences, type PaneName } from '../editor/preferences.ts';
import { leastLengths, paneLengths, type PaneWish } from './pane-lengths.ts';
import { useRoom } from './room.ts';

export interface SplitPane {
  /** The middle pane takes the space that the others leave, and never collapses. */
  name: PaneName | 'middle' | 'stage';
  /** In rem. */
  min: number;
  shutSize?: number;
  content: ReactNode;
}

interface Props {
  orientation: 'horizontal' | 'vertical';
  panes: SplitPane[];
}

const isRemembered = (name: string): name is PaneName => Object.hasOwn(DEFAULT_PANES, name);

/** `room` is in rem. The preferences decide the layout, and a drag changes the preferences. */
function SizedSplit({ orientation, panes, room }: Props & { room: number }): ReactElement {
  const group = useGroupRef();
  const remembered = usePreferences((preferences) => preferences.panes);
  const wishes = panes.map(({ name, min, shutSize = 0 }): PaneWish => ({
    min,
    shutSize,
    ...(isRemembered(name) ? remembered[name] : { open: true, size: null }),
  }));
  const leasts = leastLengths(wishes, room);
  const lengths = paneLengths(wishes, room);
  const percent = (length: number): number => (100 * length) / room;
  const layout: Layout = Object.fromEntries(panes.map(({ name }, index) => [name, percent(lengths[index]!)]));
  const [firstLayout] = useState(layout);
  useEffect(() => void group.current?.setLayout(layout));
  // The panel group applies new limits one render late, so render again or it would keep the old size's limits.
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  useLayoutEffect(renderAgain, [room, renderAgain]);

  const remember = (dragged: Layout): void => {
    panes.forEach(({ name, shutSize = 0 }, index) => {
      if (!isRemembered(name)) return;
      const size = round3((dragged[name]! * room) / 100);
      const open = size > (shutSize + leasts[index]!) / 2;
      changePanes({ [name]: open ? { open, size } : { open } });
    });
  };

  return (
    <Group
      groupRef={group}
      orientation={orientation}
      defaultLayout={firstLayout}
      resizeTargetMinimumSize={{ fine: 7, coarse: 20 }}
      onLayoutChanged={(dragged, { isUserInteraction }) => isUserInteraction && remember(dragged)}
    >
      {panes.map(({ name, shutSize = 0, content }, index) => {
        const resized = [panes[index - 1]?.name ?? '', name].filter(isRemembered);
        return (
          <Fragment key={name}>
            {index > 0 && (
              <Separator
                className="splitter"
                aria-label={`Resize the ${resized[0]}`}
                disableDoubleClick
                onDoubleClick={() =>
                  resized.forEach((pane) =>
                    changePanes({ [pane]: { open: true, size: DEFAULT_PANES[pane].size } }),
                  )
                }
              />
            )}
            <Panel
              id={name}
              className="pane"
              style={{ overflow: 'clip' }}
              minSize={`${percent(leasts[index]!)}%`}
              collapsible={isRemembered(name)}
              collapsedSize={`${percent(shutSize)}%`}
              inert={!wishes[index]!.open && shutSize === 0}
            >
              {content}
            </Panel>
          </Fragment>
        );
      })}
    </Group>
  );
}

/** Panes side by side or one above another, with handles between them. */
export function Split(props: Props): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const room = useRoom(container, props.orientation === 'horizontal' ? 'clientWidth' : 'clientHeight');
  return (
    <div ref={container} className="split">
      {room > 0 && <SizedSplit {...props} room={room} />}
    </div>
  );
}
