import { contextBridge, ipcRenderer } from 'electron';
import type { Answer, HostEvent, Transport } from '../../src-shared/api/transport.ts';
import { EVENT_CHANNEL, REQUEST_CHANNEL } from './channels.ts';

const transport: Transport = {
  host: 'electron',
  request: (name, args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, args) as Promise<Answer<unknown>>,
  onEvent(listener) {
    // Do not pass on the IPC event itself, which would expose all of ipcRenderer to the page.
    ipcRenderer.on(EVENT_CHANNEL, (_ipcEvent, event: HostEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld('topple', transport);
