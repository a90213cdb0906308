/**
 * Runs jobs in their order, `workers` at a time. A job that must come `after` another is passed
 * over until that one has ended.
 */
export async function runPool(jobs, workers, runJob) {
  const waiting = new Set(jobs);
  const running = new Map();
  const isReady = ({ after }) => !waiting.has(after) && !running.has(after);
  while (waiting.size + running.size > 0) {
    const next = running.size < workers && [...waiting].find(isReady);
    if (next) {
      waiting.delete(next);
      running.set(
        next,
        runJob(next).then(() => running.delete(next)),
      );
    } else {
      await Promise.race(running.values());
    }
  }
}
