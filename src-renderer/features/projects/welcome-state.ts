import { create } from 'zustand';

export interface WelcomeState {
  /** Why the project of this launch did not open. */
  startFailure: string | null;
  /** A first launch opens a sample at once, and points to the welcome screen from the stage. */
  greeting: boolean;
}

export const useWelcome = create<WelcomeState>(() => ({ startFailure: null, greeting: false }));

export function endGreeting(): void {
  useWelcome.setState({ greeting: false });
}
