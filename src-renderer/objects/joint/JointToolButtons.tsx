import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { CommandItems } from '../../editor/commands/CommandMenu.tsx';
import type { MenuGroups } from '../../editor/commands/menu.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { JOINT_TOOL_NAMES, TOOL_KINDS } from './kinds.ts';

export const JOINT_TOOL_MENU: MenuGroups = [
  ['hingeTool', 'wheelTool', 'sliderTool', 'weldTool'],
  ['ropeTool', 'rodTool', 'springTool'],
  ['chainTool', 'bridgeTool'],
];

/** For the tool strip: the two commonest joints, and a menu whose button shows any other that is in use. */
export function JointToolButtons(): ReactElement {
  const other = useEditor(({ tool }) =>
    JOINT_TOOL_NAMES.find((name) => name === tool && name !== 'hinge' && name !== 'rope'),
  );
  const icon = other ? TOOL_KINDS[other].icon : Ellipsis;
  return (
    <>
      <CommandButton id="hingeTool" />
      <CommandButton id="ropeTool" />
      <Menu trigger={<Button look="quiet" icon={icon} tip="More joints" data-active={other !== undefined} />}>
        <CommandItems groups={JOINT_TOOL_MENU} />
      </Menu>
    </>
  );
}
