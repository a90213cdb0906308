// The check must find each of these but the last.
export const uses = (element: HTMLElement, { states }: ElementInternals): unknown[] => [
  states,
  element.checkVisibility(),
  element.showPopover(),
  requestIdleCallback(() => {}),
  URL.canParse(''),
  [element].at(0),
];
