// Chrome heeds only its last such list, so this one starts with what Playwright's own would have turned off.
const DISABLED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,Translate,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled',
  // Each context would draw an address bar that nobody sees, which doubles the cost of opening one.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI',
  // It would start a second renderer for each context, which no test uses.
  'SpareRendererForSitePerProcess',
];

export const CHROME_FLAGS = ['--disable-gpu', `--disable-features=${DISABLED_FEATURES.join()}`];

/** A test's page lives for seconds, so V8 optimises only what is really hot, and collects on one thread. Benchmarks leave it out. */
export const TEST_FLAG =
  '--js-flags=--invocation-count-for-maglev=3000 --invocation-count-for-turbofan=30000 --single-threaded-gc';
