/** Timers that end with the screen that started them. */

/**
 * Resolves after the delay, or rejects if the signal has aborted by then.
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export async function pause(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/**
 * Repeats a check while the tab is in view. A failed one is simply tried again next time.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {() => unknown} check
 */
export function poll(ms, signal, check) {
  const timer = setInterval(() => document.hidden || Promise.allSettled([check()]), ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
