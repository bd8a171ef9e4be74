import { create } from 'zustand';

/** What has been typed into Pack settings and not saved. */
export interface PackForm {
  /** Null if it has not been changed. */
  name: string | null;
  /** The text in each tuning field that was touched, by path. */
  typed: Record<string, string>;
}

export const EMPTY_PACK_FORM: PackForm = { name: null, typed: {} };

export const usePackForm = create<PackForm>(() => EMPTY_PACK_FORM);
