import { frameWorld, useCamera, type Camera } from '../state/camera.ts';
import { currentLevel, useWorkspace } from '../state/workspace.ts';

/** Fits each level when it is first shown, and afterwards shows it as it was left. Returns a function that stops. */
export function keepLevelFramed(element: HTMLElement): () => void {
  const views = new Map<string, Pick<Camera, 'offset' | 'zoom'>>();
  let fitted: Camera['offset'] | undefined;

  const fit = (): void => {
    const level = currentLevel();
    if (level) frameWorld(level.scene.size);
    fitted = useCamera.getState().offset;
  };

  // A view that the designer has not moved stays fitted when the window changes.
  const resizing = new ResizeObserver(() => {
    const untouched = fitted === undefined || fitted === useCamera.getState().offset;
    useCamera.setState({ viewport: [element.clientWidth, element.clientHeight] });
    if (untouched) fit();
  });
  resizing.observe(element);

  const unsubscribe = useWorkspace.subscribe((now, before) => {
    const [key, keyBefore] = [now, before].map(
      ({ project, currentFile }) => `${project?.root}/${currentFile}`,
    ) as [string, string];
    if (key === keyBefore) return;
    const { offset, zoom } = useCamera.getState();
    if (offset === fitted) views.delete(keyBefore);
    else views.set(keyBefore, { offset, zoom });
    const view = views.get(key);
    if (view) useCamera.setState(view);
    else fit();
  });

  return () => {
    resizing.disconnect();
    unsubscribe();
  };
}
