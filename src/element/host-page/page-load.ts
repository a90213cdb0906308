/** Until `DOMContentLoaded`, a script that follows the tag, or a deferred one, has yet to listen. */
export function hasScriptsToRun(): boolean {
  if (document.readyState !== 'interactive') return document.readyState === 'loading';
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return timing?.domContentLoadedEventStart === 0;
}
