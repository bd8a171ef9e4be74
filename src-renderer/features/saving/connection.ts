import { create } from 'zustand';

/** `project_not_open`: the host is back, but the project was not where it had been. */
export const useConnection = create<{ state: 'connected' | 'host_lost' | 'project_not_open' }>(() => ({
  state: 'connected',
}));

export const isConnected = (): boolean => useConnection.getState().state === 'connected';
