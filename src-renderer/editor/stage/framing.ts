import { useWorkspace, type Workspace } from '../documents/workspace.ts';
import { fitLevel } from '../selection/selecting.ts';
import { currentView, useCamera, type View } from './camera.ts';

function keyOf({ project, currentFile }: Workspace): string {
  return `${project?.root}/${currentFile}`;
}

/** Fits each level to the view when it is first shown, and afterwards restores its last camera position. */
export function keepLevelFramed(element: HTMLElement): () => void {
  const views = new Map<string, View>();

  const resizing = new ResizeObserver(() => {
    useCamera.setState({ viewport: [element.clientWidth, element.clientHeight] });
    if (useCamera.getState().fitted) fitLevel();
  });
  resizing.observe(element);

  const unsubscribe = useWorkspace.subscribe((now, before) => {
    if (keyOf(now) === keyOf(before)) return;
    views.set(keyOf(before), currentView());
    const view = views.get(keyOf(now));
    if (view && !view.fitted) useCamera.setState(view);
    else fitLevel();
  });

  return () => {
    resizing.disconnect();
    unsubscribe();
  };
}
