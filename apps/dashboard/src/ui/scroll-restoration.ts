import type { MouseEvent } from "react";

/** A list's scroll offset and opened row, stored as `position` in the list's history entry. */
export interface ScrollPosition {
  id: string;
  index: number;
  scrollY: number;
}

export const saveScrollPosition = (position: ScrollPosition): void =>
  history.replaceState({ ...history.state, position }, "");
export const getSavedScrollPosition = (): ScrollPosition | undefined => history.state?.position;

/** Creates the history state for a link from a list to a row's detail page. */
export const createReferrerState = () => ({ from: location.pathname });

/** If the previous history entry is `path`, navigates back instead, which restores its filters and scroll position. */
export function navigateBackIfReferrer(path: string, event: MouseEvent): void {
  if (history.state?.from !== path) return;
  event.preventDefault();
  history.back();
}
