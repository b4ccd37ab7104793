/**
 * Keeps the screen on. Browsers offer that only on https and localhost.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let asked;
  async function ask() {
    const earlier = asked;
    const held = await earlier;
    if (earlier !== asked || held?.released === false || document.hidden || signal.aborted) return;
    asked = navigator.wakeLock?.request("screen").catch(() => null);
  }
  // WebKit grants a page's first lock only within a tap.
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, ask, { signal });
  signal.addEventListener("abort", async () => (await asked)?.release());
  void ask();
}
