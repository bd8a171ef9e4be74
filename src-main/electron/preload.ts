import { contextBridge, ipcRenderer } from 'electron';
import type { Answer, HostEvent, Transport } from '../../src-shared/api/transport.ts';
import { EVENT_CHANNEL, REQUEST_CHANNEL } from './channels.ts';

const transport: Transport = {
  host: 'electron',
  request: (name, args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, args) as Promise<Answer<unknown>>,
  onEvent(listener) {
    // The IPC event itself stays here: it would hand the page all of ipcRenderer.
    ipcRenderer.on(EVENT_CHANNEL, (_ipcEvent, event: HostEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld('topple', transport);
