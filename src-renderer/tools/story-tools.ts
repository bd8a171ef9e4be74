import type { Tool } from './tool.ts';

export const STORY_TOOLS: Record<'route' | 'pick', Tool> = {
  route: { hint: '', hover() {}, press: () => null },
  pick: { hint: '', hover() {}, press: () => null },
};

/** Lets the markers of routes and use spots be dragged before the tool sees the press. */
export function withMarkers(tool: Tool): Tool {
  return tool;
}
