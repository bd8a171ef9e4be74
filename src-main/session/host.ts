import type { HostEvent } from '../../src-shared/api/transport.ts';
import type { MenuModel } from '../../src-shared/api/window.ts';

/** What differs between Electron and the browser. A host with a window of its own has a `shell`. */
export interface Host {
  emit(event: HostEvent): void;
  shell?: {
    chooseFolder(title: string, startAt: string): Promise<string | null>;
    /** The system's Documents folder, whatever it is called and wherever it has been moved. */
    documentsFolder(): string;
    showInFolder(path: string): void;
    openFile(path: string): Promise<void>;
    /** Shows progress from 0 to 1 on the taskbar or in the Dock. Null hides it. */
    setProgress(share: number | null): void;
    setMenu(menus: MenuModel[]): void;
    setUnsaved(names: string[]): void;
    closeWindow(): void;
  };
}
