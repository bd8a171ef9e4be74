const STOPS = [
  '[role=application], [role=tree], [role=listbox]',
  '[aria-current=true], [role=tab][aria-selected=true]',
  'button:enabled:not(.fold), input:enabled, [tabindex="0"]',
  '.fold',
];

const canFocus = (element: Element): boolean => element.checkVisibility() && !element.closest('[inert]');

/** Moves the focus to the next or the previous part of the window, in reading order. */
export function focusNextRegion(direction: 1 | -1): void {
  const regions = Array.from(document.querySelectorAll<HTMLElement>('[data-region]')).filter(canFocus);
  const focused = regions.findIndex((region) => region.contains(document.activeElement));
  // With the focus nowhere, keys go to the stage.
  const from = focused < 0 ? regions.findIndex(({ dataset }) => dataset['region'] === 'stage') : focused;
  for (let hops = 1; hops <= regions.length; hops++) {
    const region = regions.at((from + hops * direction) % regions.length)!;
    const stop = STOPS.flatMap((selector) => Array.from(region.querySelectorAll<HTMLElement>(selector))).find(
      canFocus,
    );
    if (stop) return stop.focus();
  }
}
