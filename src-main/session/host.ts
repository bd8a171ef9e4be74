import type { HostEvent } from '../../src-shared/api/transport.ts';
import type { MenuModel } from '../../src-shared/api/window.ts';

/** What differs between Electron and the browser. A host with a window of its own has a `shell`. */
export interface Host {
  emit(event: HostEvent): void;
  shell?: {
    chooseFolder(title: string, startAt: string): Promise<string | null>;
    setMenu(menus: MenuModel[]): void;
    setUnsaved(names: string[]): void;
    closeWindow(): void;
  };
}
